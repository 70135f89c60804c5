"""What needs no service, only a library that the lab lacks: file loaders, vector stores, a REPL and a tokenizer."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, ClassVar

from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document
from langchain_core.tools import BaseTool
from langchain_core.vectorstores import InMemoryVectorStore

from labcore.sandbox.child.stand_ins.models import WordEmbeddings


class _Local:
    note: ClassVar[str] = "stand_in"
    is_local: ClassVar[bool] = True  # so the real one is used, where it is installed


class TextLoader(_Local, BaseLoader):
    def __init__(self, file_path: Any, encoding: str | None = None, **options: Any) -> None:
        self.path, self.encoding = Path(file_path), encoding or "utf-8"

    def lazy_load(self) -> Iterator[Document]:
        yield Document(self.path.read_text(self.encoding), metadata={"source": str(self.path)})


class CSVLoader(TextLoader):
    def lazy_load(self) -> Iterator[Document]:
        for number, row in enumerate(csv.DictReader(io.StringIO(self.path.read_text(self.encoding)))):
            content = "\n".join(f"{column}: {value}" for column, value in row.items())
            yield Document(content, metadata={"source": str(self.path), "row": number})


class PDFLoader(TextLoader):
    def lazy_load(self) -> Iterator[Document]:
        from pypdf import PdfReader

        for number, page in enumerate(PdfReader(self.path).pages):
            yield Document(page.extract_text(), metadata={"source": str(self.path), "page": number})


class DirectoryLoader(_Local, BaseLoader):
    def __init__(self, path: Any, glob: str = "**/[!.]*", loader_cls: Any = TextLoader, **options: Any) -> None:
        self.path, self.glob, self.loader = Path(path), glob, loader_cls

    def lazy_load(self) -> Iterator[Document]:
        for file in sorted(filter(Path.is_file, self.path.glob(self.glob))):
            yield from (PDFLoader if file.suffix == ".pdf" else self.loader)(str(file)).lazy_load()


class VectorStore(_Local, InMemoryVectorStore):
    def __init__(self, *arguments: Any, embedding: Any = None, embedding_function: Any = None, **options: Any) -> None:
        super().__init__(embedding or embedding_function or WordEmbeddings())

    def add_documents(self, documents: list[Document], ids: list[str] | None = None, **options: Any) -> list[str]:
        return super().add_documents(documents, ids)

    def persist(self, *arguments: Any) -> None:
        """The scratch folder lasts no longer than memory does."""

    save_local = persist


class PythonREPL(_Local):
    def __init__(self, **options: Any) -> None:
        self.globals: dict[str, Any] = {}

    def run(self, command: str, timeout: float | None = None) -> str:
        with redirect_stdout(io.StringIO()) as printed:
            try:
                exec(re.sub(r"^\s*```\w*|```\s*$", "", command), self.globals)
            except Exception as error:
                return repr(error)
        return printed.getvalue()


class PythonREPLTool(_Local, BaseTool):
    name: str = "Python_REPL"
    description: str = "Run Python code, to calculate. Print a value to see it."

    def _run(self, query: str) -> str:
        return PythonREPL().run(query)


class Encoding:
    """Pieces of about four characters, as the lab counts tokens. The real tables would have to be downloaded."""

    note = "tokens"
    _ids: ClassVar[dict[str, int]] = {}

    def __init__(self, name: str = "", **options: Any) -> None:
        self.name = name

    def encode(self, text: str, **options: Any) -> list[int]:
        return [self._ids.setdefault(piece, len(self._ids)) for piece in re.findall(r"(?s).{1,4}", text)]

    def decode(self, tokens: list[int], **options: Any) -> str:
        pieces = list(self._ids)
        return "".join(pieces[token] for token in tokens)


STAND_INS: dict[str, Any] = {
    **dict.fromkeys(("TextLoader", "UnstructuredMarkdownLoader"), TextLoader),
    **dict.fromkeys(("PyPDFLoader", "PyMuPDFLoader", "PDFPlumberLoader"), PDFLoader),
    **dict.fromkeys(("DirectoryLoader", "PyPDFDirectoryLoader"), DirectoryLoader),
    **dict.fromkeys(("Chroma", "FAISS", "SKLearnVectorStore", "DocArrayInMemorySearch"), VectorStore),
    **{f"tiktoken.{name}": Encoding for name in ("get_encoding", "encoding_for_model", "Encoding")},
    "CSVLoader": CSVLoader,
    "PythonREPL": PythonREPL,
    "PythonREPLTool": PythonREPLTool,
    "ChatMessageHistory": InMemoryChatMessageHistory,
}
