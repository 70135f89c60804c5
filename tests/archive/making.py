"""Makes the files that people bring."""

import io
import zipfile
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from labcore.archive.own.files import in_uploads
from labcore.archive.own.material import read_material
from labcore.archive.own.subtopics import sort_into_subtopics

SAMPLE = Path(__file__).parents[1] / "samples/corpus-1"


def sample_files():
    return {path.relative_to(SAMPLE).as_posix(): path.read_bytes() for path in sorted(SAMPLE.rglob("*.*"))}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def uploaded(files, typed="", language="en"):
    uploads = [(name, data.encode() if isinstance(data, str) else data) for name, data in files.items()]
    return sort_into_subtopics(read_material(in_uploads(uploads, language), language), language, typed)


def unzipped(files, typed=""):
    return uploaded({"notes.zip": zipped(files)}, typed)


def pdf(*pages, password=None):
    """Each page is a list of lines. With none, it holds only a grey box, as a scan holds only a picture."""

    def named(**entries):
        values = (NameObject(value) if isinstance(value, str) else value for value in entries.values())
        return DictionaryObject(zip((NameObject(f"/{key}") for key in entries), values, strict=True))

    writer = PdfWriter()
    for lines in pages:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        font = named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
        page[NameObject("/Resources")] = named(Font=named(F1=font))
        shown = " ".join(f"<{line.encode('cp1252').hex()}> Tj T*" for line in lines)
        stream.set_data(f"0.9 g 40 40 500 700 re f 0 g BT /F1 11 Tf 14 TL 60 780 Td {shown} ET".encode())
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def farm(size=5):
    """A subfolder for each animal, with one short note, and a key with two facts for each."""
    animals = "alpacas bees cows ducks ewes ferrets geese hens ibises jackdaws kittens llamas".split()[:size]
    facts = {
        animal: [f"The farm keeps {10 + at} {animal} by the stream.", f"Feed for the {animal} cost {300 + at} euros."]
        for at, animal in enumerate(animals)
    }
    key = "".join(f"# {animal}\n- {first}\n- {second}\n" for animal, (first, second) in facts.items())
    return {f"{animal}/notes.txt": " ".join(said) for animal, said in facts.items()} | {"answer_key.md": key}
