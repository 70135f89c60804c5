"""An archive's documents as a zip of text files, for a script that has left the lab to read."""

import io
import re
import zipfile

from labcore.archive.documents import Archive
from labcore.experiments.scripts import FOLDER


def documents_zip(archive: Archive) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        for document in archive.documents.values():
            series, name = (re.sub(r"[^\w-]+", "-", part) for part in (document.subtopic or "other", document.id))
            files.writestr(f"{FOLDER}/{series}/{name}.txt", f"{document.title}\n\n{document.text}\n")
    return packed.getvalue()
