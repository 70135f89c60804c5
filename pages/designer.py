from labcore.ui.designer_editor import design_form, design_in
from labcore.ui.features.designer import keeping
from labcore.ui.features.designer.result import design_result, export_button
from labcore.ui.widgets.bench import heading

draft, problem = keeping.open_draft()
design = design_in(draft, keeping.PATH)
with heading("designer"):
    export_button(design)
keeping.toolbar(draft)
keeping.keeping_note(design, problem)
design_form(draft, keeping.PATH, design, "designer")
design_result(design)
