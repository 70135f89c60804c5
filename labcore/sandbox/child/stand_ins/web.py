"""Search engines, encyclopedias and web pages. Each gives made-up pages on what was asked, in its usual shape."""

import re
import zlib
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any, ClassVar

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool
from pydantic import BaseModel, ConfigDict, Field

from labcore import script_api
from labcore.content import entry, text
from labcore.words import fold

USUAL_RESULTS, MOST_RESULTS = 3, 20


def pages(query: object, count: int | None = None, sentences: int = 3) -> list[dict[str, Any]]:
    language, subject = script_api.language, " ".join(str(query).split())[:100].strip("¿?. ")
    stock = entry("answers.items.findings", language)
    first, slug = zlib.crc32(subject.encode(errors="replace")), re.sub(r"\W+", "-", fold(subject))[:40].strip("-")
    found = []
    for number in range(min(count or USUAL_RESULTS, MOST_RESULTS)):
        said = [stock[(first + number * sentences + at) % len(stock)][1] for at in range(sentences)]
        content = " ".join(f"{sentence.format(subject=subject)}." for sentence in said)
        title = text("sandbox.made_up_page", language, subject=subject, number=number + 1)
        url = f"https://example.org/{slug}/{number + 1}"
        found.append(
            {"title": title, "url": url, "content": content, "raw_content": content, "score": 1 / (number + 1)}
        )
    return found


def _tavily(query: str, count: int | None = None) -> dict[str, Any]:
    results = pages(query, count)
    return {"query": query, "answer": results[0]["content"], "results": results, "images": [], "response_time": 0.0}


def _prose(query: str, count: int | None = None) -> str:
    return "\n\n".join(f"{page['title']}\n{page['content']}" for page in pages(query, count))


def _links(query: str, count: int | None = None) -> list[dict[str, Any]]:
    return [
        {"title": page["title"], "link": page["url"], "href": page["url"]}
        | dict.fromkeys(("snippet", "body"), page["content"])
        for page in pages(query, count)
    ]


def _articles(query: object, count: int | None = None) -> list[Document]:
    return [
        Document(
            page["content"],
            metadata={"title": page["title"], "Title": page["title"], "source": page["url"], "summary": ""},
        )
        for page in pages(query, count or 2, sentences=10)
    ]


class _Service:
    note = "web"

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.count = _count(options)

    def __enter__(self) -> "_Service":
        return self

    def __exit__(self, *error: Any) -> None: ...


def _count(options: dict[str, Any]) -> int | None:
    names = ("max_results", "num_results", "load_max_docs", "top_k_results", "k")
    return next((options[name] for name in names if options.get(name)), None)


class Wrapper(_Service):
    def run(self, query: str, **options: Any) -> str:
        return _prose(query, self.count)

    def results(self, query: str, max_results: int | None = None, **options: Any) -> list[dict[str, Any]]:
        return [link | page for link, page in zip(_links(query, max_results), pages(query, max_results), strict=True)]

    def load(self, query: str) -> list[Document]:
        return _articles(query, self.count)


class TavilyClient(_Service):
    def search(self, query: str, **options: Any) -> Any:
        return _tavily(query, _count(options))

    def qna_search(self, query: str, **options: Any) -> str:
        return _prose(query, 1)

    get_search_context = qna_search


class AsyncTavilyClient(_Service):
    async def search(self, query: str, **options: Any) -> Any:
        return _tavily(query, _count(options))


class DDGS(_Service):
    def text(self, query: str = "", keywords: str = "", **options: Any) -> list[dict[str, Any]]:
        return _links(query or keywords, _count(options))

    news = text


class ArticleLoader(_Service, BaseLoader):
    def __init__(self, query: str, *arguments: Any, **options: Any) -> None:
        super().__init__(**options)
        self.query = query

    def lazy_load(self) -> Iterator[Document]:
        yield from _articles(self.query, self.count)


class PageLoader(_Service, BaseLoader):
    def __init__(self, web_path: Any = (), *arguments: Any, **options: Any) -> None:
        urls = web_path or options.get("web_paths") or options.get("urls") or options.get("url") or ()
        self.urls = [urls] if isinstance(urls, str) else list(urls)

    def lazy_load(self) -> Iterator[Document]:
        for url in self.urls:
            (page,) = _articles(" ".join(re.findall(r"[^\W\d_]+", url.rstrip("/").rpartition("/")[2])), 1)
            yield Document(page.page_content, metadata=page.metadata | {"source": url})


class Retriever(BaseRetriever):
    model_config = ConfigDict(extra="allow")
    note: ClassVar[str] = "web"

    def _get_relevant_documents(self, query: str, *, run_manager: Any) -> list[Document]:
        return _articles(query, _count(self.model_extra or {}))


class _Query(BaseModel):
    query: str = Field(description="What to search for")


def _tool(called: str, about: str, answer: Callable[[str, int | None], Any]) -> type[BaseTool]:
    class Search(BaseTool):
        model_config = ConfigDict(extra="allow")
        note: ClassVar[str] = "web"
        name: str = called
        description: str = f"Search {about}. The input is a search query."
        args_schema: Any = _Query

        def _run(self, query: str) -> Any:
            options = self.model_extra or {}
            return answer(query, _count(options) or getattr(options.get("api_wrapper"), "count", None))

    return Search


def _noted(function: Callable[..., Any]) -> Callable[..., Any]:
    vars(function)["note"] = "web"
    return function


def _page(title: str, **options: Any) -> SimpleNamespace:
    (page,) = pages(title, 1, sentences=10)
    return SimpleNamespace(**page, summary=page["content"])


_WEB = "the web for current events and facts"
_WRAPPED = ("Wikipedia", "Arxiv", "DuckDuckGoSearch", "GoogleSerper", "GoogleSearch", "Serp", "TavilySearch")
STAND_INS: dict[str, Any] = {
    "TavilySearch": _tool("tavily_search", _WEB, _tavily),
    "TavilySearchResults": _tool("tavily_search_results_json", _WEB, pages),
    "TavilyAnswer": _tool("tavily_answer", _WEB, _prose),
    "DuckDuckGoSearchRun": _tool("duckduckgo_search", _WEB, _prose),
    "DuckDuckGoSearchResults": _tool("duckduckgo_results_json", _WEB, _prose),
    "GoogleSerperRun": _tool("google_serper", _WEB, _prose),
    "WikipediaQueryRun": _tool("wikipedia", "Wikipedia for people, places, history and other subjects", _prose),
    "ArxivQueryRun": _tool("arxiv", "arXiv for scientific papers", _prose),
    "TavilyClient": TavilyClient,
    "AsyncTavilyClient": AsyncTavilyClient,
    "DDGS": DDGS,
    **{f"{service}APIWrapper": Wrapper for service in _WRAPPED},
    **dict.fromkeys(("WikipediaLoader", "ArxivLoader"), ArticleLoader),
    **dict.fromkeys(("WebBaseLoader", "UnstructuredURLLoader", "RecursiveUrlLoader", "AsyncHtmlLoader"), PageLoader),
    **dict.fromkeys(("WikipediaRetriever", "ArxivRetriever", "TavilySearchAPIRetriever"), Retriever),
    "wikipedia.search": _noted(
        lambda query, results=None, **options: [page["title"] for page in pages(query, results)]
    ),
    "wikipedia.summary": _noted(lambda title, *arguments, **options: _prose(title, 1)),
    "wikipedia.page": _noted(_page),
    "wikipedia.set_lang": lambda language: None,
}
