from labcore.ui.features.supervisor.lesson import lesson_banner, lesson_button
from labcore.ui.widgets.bench import bench, heading, under_bench
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.results import results

form = Form("supervisor")
with heading("supervisor"):
    lesson_button(form)
    live_button(form.request)
form.knobs()
form.notices()
lesson_banner(form)
run = bench(form)
with under_bench():
    if run:
        results(run)
