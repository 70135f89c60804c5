"""How much a user's corpus may hold."""

MEGABYTE = 1_000_000
DOCUMENTS = 5000
ENTRIES = 25_000  # in a folder or zip, counting what is not a document
FILE_MEGABYTES = 25
TEXT_MEGABYTES = 50
TOTAL_MEGABYTES = 200
EXPANSION = 200  # prose shrinks to about a third in a zip
PDF_PAGES = 1000
PART_CHARACTERS = 12_000  # eight reads then take about 24,000 tokens, as with the built-in documents
SUBTOPICS = 10  # that an experiment can use
KEY_LINES = 500
