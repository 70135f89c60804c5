"""Learns which words people use for the same subject: "backers", "who paid" and "préstamos".

A general encoder puts such words only loosely together. A theme has no name, and is tied to no corpus: at run time
a subtopic has whichever themes its own name and scope have.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

from labcore.briefs import lexicon
from labcore.briefs.subjects import NO_THEME, THEME_SCALE, all_words
from labcore.words import terms
from tools.reader.examples import DATA, LANGUAGES, fill, lines

SEED = 1531
EMPTY = ("vague", "everything", "slots/ask_en", "slots/ask_es")  # their words name no subject
Example = tuple[tuple[str, ...], int]


def _grouped(name: str) -> Iterator[tuple[str, str]]:
    group = ""
    for line in (DATA / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("# "):
            group = line[2:]
        elif group != "frames":
            yield group, line


def _wordings(line: str, rng: random.Random) -> list[str]:
    return sorted({fill(line, rng.choice(LANGUAGES), rng) for _ in range(1 + line.count("|"))})


def examples(rng: random.Random) -> list[Example]:
    """The last theme is that of texts which have none."""
    texts = [(group, text) for group, line in _grouped("themes") for text in line.split(", ")]
    for name in ("objective", "slots/subject", "slots/question"):
        texts += [(group, text) for group, line in _grouped(name) for text in _wordings(line, rng)]
    groups = list(dict.fromkeys(group for group, _ in texts))
    others = [text for name in EMPTY for line in lines(name) for text in _wordings(line, rng)]
    others += [fill(" ".join(["<word>"] * rng.randint(1, 6)), rng.choice(LANGUAGES), rng) for _ in range(1500)]
    labelled = [(text, groups.index(group)) for group, text in texts] + [(text, len(groups)) for text in others]
    return [(words, theme) for text, theme in labelled if (words := all_words(text))]


def _stems(word: str) -> list[str]:
    stems = ("".join(terms(word, language)) for language in LANGUAGES)
    return [f"{language} {stem}" if len(stem) > 3 else "" for language, stem in zip(LANGUAGES, stems, strict=True)]


def fit(found: list[Example]) -> np.ndarray:
    """For each word of the lexicon, its weight in each theme."""
    torch.manual_seed(SEED)
    seen = sorted({word for words, _ in found for word in words if lexicon.rank(word) is not None})
    column = {word: at for at, word in enumerate(seen)}
    places = [(row, column[word]) for row, (words, _) in enumerate(found) for word in words if word in column]
    holds = torch.sparse_coo_tensor(
        torch.tensor(places).T, torch.ones(len(places)), (len(found), len(seen)), check_invariants=True
    ).coalesce()
    wanted = torch.tensor([theme for _, theme in found])
    meant = torch.tensor(lexicon.vectors(seen)).float()
    by_meaning = nn.Linear(meant.shape[1], int(wanted.max()))
    own = nn.Parameter(torch.zeros(len(seen), by_meaning.out_features))
    # Forms of one word share a weight, so that "gastos" teaches "gastaron".
    stems = {stem: at for at, stem in enumerate(dict.fromkeys(["", *(stem for word in seen for stem in _stems(word))]))}
    shared = nn.Embedding(
        len(stems), by_meaning.out_features, padding_idx=0, _weight=torch.zeros(len(stems), own.shape[1])
    )

    def stem_rows(words: list[str]) -> torch.Tensor:
        return torch.tensor([[stems.get(stem, 0) for stem in _stems(word)] for word in words])

    seen_stems = stem_rows(seen)
    optimiser = torch.optim.Adam([*by_meaning.parameters(), own, shared.weight], 0.08)
    for _ in range(400):
        weights = nn.functional.softplus(by_meaning(meant) + own + shared(seen_stems).sum(1), 2)
        scores = nn.functional.pad(torch.sparse.mm(holds, weights), (0, 1), value=NO_THEME)
        loss = nn.functional.cross_entropy(scores, wanted, reduction="sum")
        loss += 0.12 * (own.square().sum() + shared.weight.square().sum())
        (loss + 0.03 * by_meaning.weight.square().sum() + 0.01 * weights.sum()).backward()
        optimiser.step()
        optimiser.zero_grad()
    with torch.no_grad():
        table = by_meaning(torch.tensor(lexicon.vectors(lexicon.words())).float())
        table += shared(stem_rows(lexicon.words())).sum(1)
        table[[lexicon.rank(word) for word in seen]] += own
        return nn.functional.softplus(table, 2).numpy()


def build(path: Path) -> None:
    rng = random.Random(SEED)
    found = examples(rng)
    table = fit(found)
    said = {word for name in EMPTY for line in lines(name) for word in all_words(line)}
    empty = [
        word in said and weights.max() < NO_THEME / 2 for word, weights in zip(lexicon.words(), table, strict=True)
    ]
    np.savez_compressed(path, themes=np.round(table * THEME_SCALE).clip(0, 255).astype(np.uint8), empty=empty)
