from labcore.experiments.state import PATTERNS
from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.contract import contract_table
from labcore.ui.form import Form
from labcore.ui.language import t
from labcore.ui.state import boundary_table, cards, provenance_table, source_of, topic_box

form = Form("state")
pattern = dict(form.settings)["pattern"]
with heading("state"):
    run_buttons(form.request)
with controls_row():
    form.control("pattern")
    topic_box(form)
    form.control("execution")
    form.control("peek")
form.notices()
run = bench(form.request, contract=False)

cards("state", f"pattern.{pattern}", ("idea", "suits", "try"))
boundary_table(run)
contract_table(run)
provenance_table(run)
source_of(PATTERNS[pattern], t("state.source", pattern=pattern))
