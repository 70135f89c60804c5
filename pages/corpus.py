from labcore.ui.features.corpus.answer_key import key_form
from labcore.ui.features.corpus.browser import browser
from labcore.ui.features.corpus.intake import banner, intake, reading_notes
from labcore.ui.server.own_corpus import archive_in_use
from labcore.ui.widgets.bench import heading
from labcore.ui.widgets.corpus import loss_notice

archive = archive_in_use()
heading("corpus")
loss_notice(with_link=False)
banner(archive)
intake()
key_form()
reading_notes(archive)
browser(archive)
