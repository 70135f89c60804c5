from labcore.ui import designer_desk as desk
from labcore.ui.bench import heading
from labcore.ui.designer_editor import design_editor
from labcore.ui.designer_result import design_result, export_button

history = desk.open_desk()
with heading("designer"):
    desk.template_menu(history)
    desk.history_buttons(history)
    export_button(history.design)
desk.desk_note(history)
design_result(design_editor(history.design, desk.EDITOR))
