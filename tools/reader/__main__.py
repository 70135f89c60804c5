import argparse

from labcore.briefs.lexicon import MODEL
from labcore.briefs.tagger import SEEDS
from tools.reader import themes, training, vectors
from tools.reader.examples import DATA

PARTS = ("words", "themes", "tagger")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reader", description="Builds labcore/briefs/model/.")
    parser.add_argument("part", choices=["all", *PARTS], help="a new `words` needs the other two built again")
    part = parser.parse_args().part
    if part in ("all", "words"):
        vectors.build([path.read_text("utf-8") for path in sorted(DATA.rglob("*.txt"))], MODEL / "words.npz")
    if part in ("all", "themes"):
        themes.build(MODEL / "themes.npz")
    if part in ("all", "tagger"):
        for seed in SEEDS:
            training.train(MODEL / f"tagger-{seed}.npz", seed)


main()
