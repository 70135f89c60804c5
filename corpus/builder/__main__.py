import argparse
import sys

from corpus.builder.checks import problems
from corpus.builder.documents import write_texts
from corpus.builder.files import build_files
from corpus.builder.sources import CORPUS, SUBTOPICS, load_subtopic


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m corpus.builder")
    parser.add_argument("--check", choices=SUBTOPICS, help="check one subtopic and print one of its documents")
    only = parser.parse_args().check
    subtopics = [load_subtopic(name) for name in ([only] if only else SUBTOPICS)]
    faults = [f"{subtopic.id}: {fault}" for subtopic in subtopics for fault in problems(subtopic)]
    if faults:
        print("\n".join(faults), file=sys.stderr)
        return 1
    if only:
        print(write_texts(subtopics[0], subtopics[0].documents[-1], "doc-000", [])["en"])
        return 0
    for name, text in build_files(subtopics).items():
        (CORPUS / name).write_text(text, encoding="utf-8", newline="\n")
    return 0


sys.exit(main())
