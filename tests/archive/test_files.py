import os
import struct
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labcore.archive.own import limits
from labcore.archive.own.files import in_uploads
from labcore.archive.own.folder import load_folder
from labcore.textfiles import UnreadableFile
from labcore.words import sentences
from tests.archive.making import SAMPLE, pdf, sample_files, unzipped, uploaded, zipped

SPANISH = {
    "Árboles/poda de año.md": "# La poda\n\nEl señor Ibáñez podó 40 árboles —los más viejos— en el\nmes de enero.\n",
    "Miel/cosecha.txt": "La cosecha de miel fue de 212 kilos y se vendió por 1.900 € en la feria.\n",
    "clave_de_respuestas.md": "# árboles\n- El señor Ibáñez podó 40 árboles.\n",
}


def contents(archive):
    documents = [(d.id, d.subtopic, d.title, d.summary, d.text) for d in archive.documents.values()]
    return archive.language, archive.subtopics, documents, archive.answer_key, archive.notes


def skipped(archive):
    return {note.name: note.kind.removeprefix("skipped.") for note in archive.notes if note.skipped}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_reads_like_a_clean_file(encoding, ending):
    saved = {name: text.replace("\n", ending).encode(encoding) for name, text in SPANISH.items()}
    assert contents(unzipped(saved)) == contents(unzipped(SPANISH))


def test_a_zip_from_macos_or_windows_reads_like_the_folder(tmp_path):
    for name, text in SPANISH.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    clean = contents(load_folder(tmp_path, "en"))
    assert clean[0] == "es" and [subtopic.id for subtopic in clean[1]] == ["arboles", "miel"] and clean[3]

    def unflagged(files, encoding):
        # zipfile always flags a name that is not ASCII, so the bytes go in afterwards.
        stand_ins = {name: chr(ord("A") + at) * len(name.encode(encoding)) for at, name in enumerate(files)}
        data = zipped({stand_ins[name]: text for name, text in files.items()})
        for name, stand_in in stand_ins.items():
            data = data.replace(stand_in.encode(), name.encode(encoding))
        return contents(uploaded({"Archive.ZIP": data}))

    mac = {unicodedata.normalize("NFD", f"notas/{n}"): unicodedata.normalize("NFD", t) for n, t in SPANISH.items()}
    mac |= {"__MACOSX/notas/Miel/._cosecha.txt": b"\0\5\26\7", "notas/.DS_Store": b"\0\0\0\1Bud1", "notas/Miel/": b""}
    windows = {n.replace("/", "\\").replace(".txt", ".TXT").replace(".md", ".MD"): t for n, t in SPANISH.items()}
    windows = dict(reversed(windows.items())) | {"Miel\\Thumbs.db": b"\1", "Miel\\~$cosecha.txt": b"lock"}
    assert unflagged(mac, "utf-8") == unflagged(windows, "cp850") == clean


def test_a_file_that_cannot_be_used_is_named_with_its_reason():
    line = ["The orchard has 86 apple trees on two terraces above the stream."]
    files = {
        "good.md": "The hives gave 212 kilos of honey.",
        "good (1).md": "The hives gave 212 kilos of honey.",
        "restricted.pdf": pdf(line, [], password=""),
        "empty.txt": "",
        "empty.pdf": "",
        "blank.md": "\ufeff \n\n",
        "picture.txt": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
        "letter.docx": b"PK",
        "scan.pdf": pdf([], ["3"]),
        "locked.pdf": pdf(line, password="secret"),
        "cut.pdf": pdf(line)[:200],
    }
    archive = uploaded(files)
    assert [document.source for document in archive.documents.values()] == ["good.md", "restricted.pdf"]
    assert skipped(archive) == {
        **dict.fromkeys(["empty.txt", "empty.pdf", "blank.md"], "empty"),
        **{"good (1).md": "copy", "picture.txt": "binary", "letter.docx": "kind"},
        **{"scan.pdf": "scanned", "locked.pdf": "encrypted", "cut.pdf": "damaged"},
    }
    assert "restricted.pdf: Pages with no text" in "".join(note.line("en") for note in archive.notes)
    with pytest.raises(UnreadableFile, match="(?s)ningún documento.*scan.pdf.*OCR"):
        uploaded({"scan.pdf": pdf([])}, language="es")


def test_a_sentence_stays_whole_across_lines_and_pages_of_a_pdf():
    first = [
        "The well-known press at the bottom of the lane made 1,450 li-",
        "tres of juice for Dr. Núñez and his well-",
    ]
    second = [
        "known neighbours, who carried all of it up the long hill to",
        "Valmediano. Nobody was paid for the work.",
    ]
    pages = [
        ["Annual report", *lines, f"Co-op, {number}/2", f"Page {number}"]
        for number, lines in enumerate([first, second], 1)
    ]
    assert sentences(uploaded({"REPORT.PDF": pdf(*pages)}).documents["doc-001"].text) == [
        "The well-known press at the bottom of the lane made 1,450 litres of juice for Dr. Núñez and his well-known "
        "neighbours, who carried all of it up the long hill to Valmediano.",
        "Nobody was paid for the work.",
    ]


@pytest.mark.parametrize("name", ["../up.md", "a/../../up.md", "/top.md", "C:\\top.md", "a\\..\\..\\up.md", "../.x"])
def test_a_zip_that_points_outside_is_refused(name):
    with pytest.raises(UnreadableFile, match="points outside"):
        unzipped({"fine.md": "Some words.", name: "Other words."})


def test_what_is_past_the_limits_is_refused_from_the_listing_alone():
    large = b"a" * (limits.FILE_MEGABYTES * limits.MEGABYTE)
    locked = bytearray(zipped({"a.md": "Some words."}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    cases = {
        "would expand to 25 MB": [("bomb.zip", zipped({"a.txt": large}))],
        "over 5,000 documents": [(f"{number}.md", b"x") for number in range(limits.DOCUMENTS + 1)],
        "big.txt is over the limit of 25 MB": [("big.txt", large + b"a")],
        "50 MB of text": [(f"{number}.txt", large) for number in range(3)],
        "200 MB in all": [(f"{number}.pdf", large) for number in range(9)],
        "needs a password": [("locked.zip", bytes(locked))],
        "is not a zip": [("cut.zip", zipped(SPANISH)[:-30])],
    }
    for message, uploads in cases.items():
        with pytest.raises(UnreadableFile, match=message):
            in_uploads(uploads, "en")


def test_an_entry_that_lies_about_its_size_or_is_a_link_is_not_followed():
    link = zipfile.ZipInfo("link.md")
    link.external_attr = 0o120777 << 16
    data = bytearray(zipped({"liar.txt": "a " * 1_000_000, link: "elsewhere.md", "fine.md": "Some words."}))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 10)
    assert skipped(uploaded({"a.zip": bytes(data)})) == {"liar.txt": "damaged", "link.md": "link"}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.integers(1, 255))
def test_a_zip_with_a_wrong_byte_is_read_or_refused_in_words(position, flip):
    data = bytearray(zipped({"a/b.pdf": pdf(["The orchard has 86 apple trees in it."]), **SPANISH}))
    data[position % len(data)] ^= flip
    try:
        assert uploaded({"a.zip": bytes(data)}).documents
    except UnreadableFile as refusal:
        assert "zip" in str(refusal) or "no document" in str(refusal)


def test_a_path_may_be_a_zip_and_a_wrong_one_is_explained(tmp_path):
    (tmp_path / "all.zip").write_bytes(zipped(sample_files()))
    assert contents(load_folder(tmp_path / "all.zip", "en")) == contents(load_folder(SAMPLE, "en"))
    with pytest.raises(UnreadableFile, match="no folder or file"):
        load_folder(tmp_path / "missing", "en")


def test_a_folder_with_a_loop_and_a_name_that_is_not_utf8(tmp_path):
    (tmp_path / os.fsdecode(b"a\xf1o.txt")).write_text("Some words.")
    (tmp_path / "again").symlink_to(tmp_path)
    archive = load_folder(tmp_path, "en")
    assert (archive.documents["doc-001"].title, skipped(archive)) == ("año", {"again": "link"})
