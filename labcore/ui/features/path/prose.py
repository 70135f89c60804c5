"""A step's explanation and its verdict as HTML, for the page and for the site."""

from html import escape

from labcore.content import text
from labcore.course import PathStep, Settled
from labcore.course.moments import Moment
from labcore.ui.widgets.controls import button_html
from labcore.ui.widgets.glossary import Definer
from labcore.ui.widgets.markup import inline_html

CARRIED = ["present.hide"]  # from one step to the next


def _paragraphs(step: PathStep, definer: Definer, language: str) -> str:
    return "".join(f"<p>{definer.html(each)}</p>" for each in text(f"path.{step.id}.explain", language).splitlines())


def explanation_html(step: PathStep, language: str) -> str:
    definer = Definer(language, "explanation")
    explained, setting = _paragraphs(step, definer, language), definer.html(text(f"path.{step.id}.intro", language))
    return f'<div class="path-prose">{explained}<p class="path-setting">{setting}</p></div>'


def verdict_html(step: PathStep, settled: Settled, chosen: str | None, language: str) -> str:
    def say(part: str) -> str:
        return text(f"path.{step.id}.{part}", language, value=settled.value)

    answer, definer = say(f"options.{settled.option}"), Definer(language, "verdict")
    if chosen not in step.options:
        mark, verdict = "shown", text("course.skipped", language, answer=answer)
    elif chosen == settled.option:
        mark, verdict = "right", f"✓ {text('course.right', language, answer=answer)}"
    else:
        mark, verdict = "wrong", f"✗ {text('course.wrong', language, chosen=say(f'options.{chosen}'), answer=answer)}"
    evidence = _evidence_button(settled.moment, language)
    explained = _paragraphs(step, Definer(language, "explanation"), language)
    return (
        '<div class="path-prose path-verdict">'
        f"<details><summary>{inline_html(say('intro'))} <b>{inline_html(say('question'))}</b> "
        f"<u>{escape(text('course.reread', language))}</u></summary>{explained}</details>"
        f'<p><b class="path-{mark}">{inline_html(verdict)}.</b> {definer.html(say("reason"))}</p>'
        f'<p class="path-evidence">{evidence}<span>{definer.html(say("look"))}</span></p></div>'
    )


def _evidence_button(moment: Moment, language: str) -> str:
    """It also takes back any flips, since the moment is one of the step's own run."""
    heading = text("workbench.handed_to", language, node=moment.node) if moment.node else moment.key
    point = {"panel": "curves" if moment.in_curves else "diff", "heading": heading}
    label, changes = escape(text("course.evidence", language, moment=moment.position)), {"step": str(moment.position)}
    return button_html(label, changes, key="evidence", icon="my_location", only=["at", *CARRIED], point=point)
