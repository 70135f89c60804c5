from labcore.ui.bench import heading
from labcore.ui.corpus import archive_in_use
from labcore.ui.corpus_browser import browser
from labcore.ui.corpus_intake import banner, intake, reading_notes

archive = archive_in_use()
heading("corpus")
banner(archive)
intake()
reading_notes(archive)
browser(archive)
