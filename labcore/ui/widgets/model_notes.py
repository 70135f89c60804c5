"""What is said about a real run: before it, the estimate; after it, the trouble, the briefs and the trace."""

from difflib import SequenceMatcher
from html import escape

import streamlit as st

from labcore.content import number
from labcore.models.connection import MAX_BUDGET, Connection
from labcore.runner.langfuse import Trace
from labcore.trace.run import Run
from labcore.ui.server.model_choice import choice
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import Tile, as_text, tiles
from labcore.views.cost import Price, Usage, usage_of
from labcore.views.narration.provider import SentBrief, Trouble


def prices_of(model: str) -> Price | None:
    prices = choice().prices.get(model)
    return prices if prices and any(prices) else None


def _dollars(amount: float) -> str:
    return t("models.live.dollars", amount=number(amount, language(), 2 if amount >= 0.01 else 4))


def show_estimate(usage: Usage, connection: Connection) -> None:
    if prices := prices_of(connection.model):
        price_in, price_out = (number(price, language(), 2) for price in prices[:2])
        cost = f"≈{_dollars(usage.dollars(prices))}", t("models.live.priced", price_in=price_in, price_out=price_out)
    elif connection.local and not connection.key:
        cost = t("models.live.free"), t("models.live.local")
    else:
        cost = t("models.live.no_price"), t("models.live.set_price")
    split = t("models.live.split", tokens_in=usage.tokens_in, tokens_out=usage.tokens_out)
    tiles(
        [
            Tile(t("models.live.calls"), f"≈{usage.calls}"),
            Tile(t("models.live.tokens"), f"≈{number(usage.tokens, language())}", split),
            Tile(t("models.live.cost"), cost[0], cost[1]),
        ]
    )
    if prices:
        cached = {"amount": _dollars(usage.dollars_with_cache(prices)), "share": round(100 * usage.cached_share)}
        st.caption(as_text(t("models.live.with_cache", **cached)))
    st.caption(as_text(t("models.live.basis", model=connection.model)))


def show_usage(run: Run) -> None:
    usage = usage_of(run.calls)
    exact = all(call.counted_by_provider for call in run.calls if call.reply is not None)
    line = t("models.live.used", model=run.model, calls=usage.calls, tokens=usage.tokens)
    if usage.calls:
        line += f" ({t('models.live.by_provider' if exact else 'models.live.by_lab')})"
    if usage.calls and (prices := prices_of(run.model or "")):
        paid = usage.dollars_with_cache if usage.cache_counted else usage.dollars
        line += f" · ≈{_dollars(paid(prices))}"
    if usage.cache_counted:
        line += f" · {t('models.live.cached', tokens=usage.cached)}"
    st.caption(as_text(line), width="content")


def show_trouble(trouble: Trouble) -> None:
    said = f"\n\n{t('models.live.said')} {as_text(' '.join(trouble.said.split()))}" if trouble.said else ""
    st.warning(f"**{as_text(trouble.what)}** {as_text(trouble.fix)}{said}")


def show_trace(trace: Trace) -> None:
    sending = not trace.finished.is_set()

    @st.fragment(run_every=1 if sending else None)
    def status() -> None:
        if sending and trace.finished.is_set():
            st.rerun()
        if trace.problem:
            st.warning(t(f"models.trace.{trace.problem}"))
        elif trace.url and not sending:
            st.link_button(t("models.trace.open"), trace.url, icon=":material/open_in_new:")
        else:
            st.caption(t("models.trace.sending"))

    status()


def show_briefs(briefs: list[SentBrief]) -> None:
    reworded = sum(any(sent != brief.given for sent in brief.sent) for brief in briefs)
    with st.expander(t("models.briefs.title", count=reworded, total=len(briefs)), expanded=bool(reworded)):
        if reworded:
            st.caption(t("models.briefs.advice"))
        st.html("".join(_pair(brief, sent) for brief in briefs for sent in brief.sent or (None,)))


def _pair(brief: SentBrief, sent: str | None) -> str:
    if sent is None or sent == brief.given:
        sides = (
            escape(brief.given),
            f"<i>{escape(t('models.briefs.never' if sent is None else 'models.briefs.same'))}</i>",
        )
    else:
        sides = _marked(brief.given, sent, "del"), _marked(sent, brief.given, "ins")
    titles = t("models.briefs.given", worker=brief.worker), t("models.briefs.sent")
    cards = (
        f'<div class="lab-section"><b>{escape(title)}</b><p class="lab-text">{side}</p></div>'
        for title, side in zip(titles, sides, strict=True)
    )
    return f'<div class="lab-sections lab-brief-pair">{"".join(cards)}</div>'


def _marked(one: str, other: str, tag: str) -> str:
    """`one`, with the words that `other` lacks inside the tag."""
    words, others = (side.replace("\n", " \n ").split(" ") for side in (one, other))
    parts = []
    for kind, start, end, _, _ in SequenceMatcher(None, words, others).get_opcodes():
        if part := escape(" ".join(words[start:end])):
            parts.append(part if kind == "equal" else f"<{tag}>{part}</{tag}>")
    return " ".join(parts).replace(" \n ", "\n")


def budget_box() -> None:
    chosen = choice()
    label, about = t("models.page.budget"), t("models.page.budget_help")
    chosen.budget = st.number_input(label, 100, MAX_BUDGET, chosen.budget, 50_000, key="models-budget", help=about)


def verbatim_toggle() -> None:
    chosen = choice()
    label, about = t("models.page.verbatim"), t("models.page.verbatim_help")
    chosen.verbatim = st.toggle(label, chosen.verbatim, key="models-verbatim", help=about)
