"""A user's corpus from disk, for `--corpus`."""

from pathlib import Path

from labcore.archive.documents import Archive
from labcore.archive.own.files import in_folder
from labcore.archive.own.material import Progress, read_material
from labcore.archive.own.notes import refusal
from labcore.archive.own.subtopics import sort_into_subtopics


def load_folder(path: Path | str, language: str, progress: Progress | None = None) -> Archive:
    """A folder, a zip or one file. Raises UnreadableFile; what was only skipped is in the archive's `notes`."""
    try:
        files = in_folder(Path(path).expanduser(), language)
    except OSError as error:
        raise refusal("unopened", language, name=str(error.filename or path), reason=error.strerror) from error
    return sort_into_subtopics(read_material(files, language, progress), language)
