"""The link under a finding's fix."""

from html import escape

from labcore.findings import Explanation
from labcore.ui.session import t


def example_link(told: Explanation) -> str:
    """It opens another tab, so that the learner's own script stays in sight."""
    label = escape(t("workbench.example"))
    return told.link and f'<a class="lab-example" href="{escape(told.link)}" target="_blank">{label} ↗</a>'
