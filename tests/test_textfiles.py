"""A text comes out as it was written, or the file is refused by name. It never comes out garbled."""

import random

import pytest

from labcore.archive.documents import builtin_archive
from labcore.exports.run_file import open_runs
from labcore.textfiles import UnreadableFile, decode

TEXTS = [
    "Sí\n",
    "¿Qué?",
    "Diseño\n",
    "“hola” – 5 €",
    "«AQUÍ» – 5 €\n",
    "El niño leyó la canción.",
    "`buscar` y `leer` solo leen; ¿y `escribir_seccion`?\n",
    "# -*- coding: cp1252 -*-\nprint('año')\n",
]


def read(data):
    return decode(data, "notas.txt", "en", limit=10**6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_short_spanish_text_comes_out_as_written(encoding):
    assert [read(text.encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("mark", ["\uf0b7\t", "\u200b- ", "✅ ", "│ ", "Ã© "])
def test_symbols_do_not_make_unicode_look_like_another_encoding(mark, encoding):
    text = f"{mark}Hay 4 cerdos.\n{mark}La helada mató la flor.\n"
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("language", ["en", "es"])
def test_utf_8_with_a_stray_byte_is_refused_by_name(language):
    pick = random.Random(language)
    for document in pick.sample(list(builtin_archive(language).documents.values()), 30):
        words = f"{document.text[: pick.choice([40, 400, 9000])]} O’Hara, año".encode().split(b" ")
        words.insert(pick.randrange(len(words)), pick.choice([b"\x92", b"\xa0", b"\xe9", b"\xff"]))
        with pytest.raises(UnreadableFile, match=r"notas\.txt .* mixes encodings.*UTF-8"):
            read(b" ".join(words))


def test_a_run_file_with_a_stray_byte_is_not_called_foreign():
    with pytest.raises(UnreadableFile, match="mixes encodings"):
        open_runs('{"format": 1, "model": "año'.encode() + b'\x92"}', "run.json", "en")


@pytest.mark.parametrize(
    "data",
    [
        b"\0" * 64,
        b"Some words.\n\0\nAnd more words.\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        random.Random(0).randbytes(4000),
    ],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(UnreadableFile, match=r"notas\.txt is not a text file"):
        read(data)
