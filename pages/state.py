from labcore.ui.widgets.bench import bench, heading, under_bench
from labcore.ui.widgets.contract import contract_table
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.state_tables import boundary_table, cards, provenance_table

form = Form("state")
pattern = dict(form.settings)["pattern"]
with heading("state"):
    live_button(form.request)
form.knobs()
form.notices()
run = bench(form, contract=False)
with under_bench():
    cards("state", f"pattern.{pattern}", ("idea", "suits", "try"))
    if run:
        boundary_table(run)
        contract_table(run)
        provenance_table(run)
