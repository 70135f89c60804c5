from labcore.ui.features.open.run_file import (
    choose_file,
    choose_invocation,
    file_notice,
    rerun_link,
    where_runs_come_from,
)
from labcore.ui.widgets.bench import controls_row, heading
from labcore.ui.widgets.results import results
from labcore.ui.widgets.workbench import workbench

heading("open")
row = controls_row()
with row:
    opened = choose_file()
file_notice()
if opened is None:
    where_runs_come_from()
else:
    with row:
        at = choose_invocation(opened)
        rerun_link(opened.runs[at])
    workbench(opened.runs[at], subject=f"{opened.name} {at + 1} {opened.upload}")
    if opened.runs[at].metrics:
        results(opened.runs[at])
