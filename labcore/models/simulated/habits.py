"""The constants behind the simulated worker's habits, for the page that lists them."""

from labcore.briefs import research
from labcore.models.simulated import choosing, note_taking, summaries, writing

# Each has its words under `results.habits.constant`. A share is in per cent.
CONSTANTS = {
    "searches": research.SEARCHES,
    "few_calls": research.FEW_CALLS,
    "reads": research.READS,
    "relevant": round(100 * research.RELEVANT),
    "references": research.REFERENCES_FOLLOWED,
    "usual_size": choosing.USUAL_TOKENS,
    "filled": round(100 * writing.DISTILLATE_SHARE),
    "quoted": round(100 * choosing.QUOTED_SHARE),
    "quoted_freely": choosing.QUOTED_FREELY,
    "excerpts": writing.EXCERPT_TOKENS,
    "section": writing.SECTION_TOKENS,
    "summary": summaries.POINTS_TOKENS,
    "note": note_taking.SENTENCES,
}
