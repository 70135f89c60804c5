"""A learner's standing as one page of HTML, to keep or hand in."""

from html import escape

from labcore.content import text
from labcore.course.standing import REFLECTIONS, Standing

STYLE = (
    "body{font:16px/1.5 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}p{white-space:pre-wrap}"
    "table{border-collapse:collapse;width:100%}td,th{border-bottom:1px solid #ccc;padding:.3em;text-align:left}"
)


def summary_html(standing: Standing, app_url: str, language: str) -> str:
    def say(key: str) -> str:
        return escape(text(key, language))

    def table(rows: list[tuple[str, str, str]]) -> str:
        head = "".join(f"<th>{say(f'course.summary.{column}')}</th>" for column in ("area", "predictions", "gates"))
        body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) + "</tr>" for row in rows)
        return f"<table><tr>{head}</tr>{body}</table>"

    spots = "".join(
        f'<li><a href="{escape(app_url)}/path?at={step}&amp;lang={language}">'
        f"{say(f'path.{step}.title')}</a>: {escape(why)}</li>"
        for step, why in standing.weak_spots(language)
    )
    reflections = "".join(
        f"<h3>{say(f'course.reflect.{name}')}</h3><p>{escape(standing.reflections.get(name) or '—')}</p>"
        for name in REFLECTIONS
    )
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{say("course.summary.title")}</title>'
        f"<style>{STYLE}</style><h1>{say('course.summary.title')}</h1>"
        f"<h2>{say('course.summary.by_concept')}</h2>{table(standing.by_concept(language))}"
        f"<h2>{say('course.summary.by_dimension')}</h2>{table(standing.by_dimension(language))}"
        f"<h2>{say('course.summary.weak')}</h2>{f'<ul>{spots}</ul>' if spots else say('course.summary.no_weak')}"
        f"<h2>{say('course.reflect.title')}</h2>{reflections}</html>"
    )
