"""Trains the tagger that labcore/briefs/tagger.py runs."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

from labcore.briefs.lexicon import vectors
from labcore.briefs.meanings import MEANINGS
from labcore.briefs.tagger import LAYERS, VECTOR_SCALE
from labcore.briefs.tokens import BUCKETS, spelling, tokens
from tools.reader.briefs import Writer
from tools.reader.vectors import DIMENSIONS

BRIEFS = 160_000
BATCH_TOKENS = 1000
SPELLING, MIXED, HIDDEN = 48, 128, 96

Example = tuple[list[str], list[int]]


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spelling = nn.Embedding(BUCKETS, SPELLING, sparse=True)
        nn.init.zeros_(self.spelling.weight)  # so that a spelling never seen adds nothing
        self.mix = nn.Linear(DIMENSIONS + SPELLING, MIXED)
        self.lstm = nn.LSTM(MIXED, HIDDEN, LAYERS, batch_first=True, bidirectional=True)
        self.meaning = nn.Linear(2 * HIDDEN, len(MEANINGS))

    def forward(self, meant: torch.Tensor, buckets: torch.Tensor) -> torch.Tensor:
        spelled = self.spelling(buckets).sum(2)
        if self.training:
            # With its spelling hidden and its vector blurred, a word stands in for synonyms that no example has.
            known = meant.any(2, keepdim=True)
            spelled = spelled * ((torch.rand(known.shape) > 0.35) | ~known)
            meant = (meant + 0.17 * (torch.rand(meant.shape) - 0.5) * known) * (torch.rand(known.shape) > 0.04)
        state = self.mix(torch.cat([VECTOR_SCALE * meant, spelled], 2)).relu()
        return self.meaning(self.lstm(state)[0])


def examples(count: int, seed: int) -> Iterator[Example]:
    writer = Writer(seed)
    for _ in range(count):
        written = writer.brief()
        meanings = [MEANINGS.index(meaning) for text, meaning in written for _ in text]
        if found := tokens("".join(text for text, _ in written)):
            yield [token.form for token in found], [meanings[token.start] for token in found]


def _batches(found: list[Example], rng: random.Random) -> list[list[Example]]:
    """Briefs of one length go together, so that none is padded."""
    by_length = defaultdict(list)
    for example in found:
        by_length[len(example[0])].append(example)
    batches = []
    for length, alike in by_length.items():
        size = min(64, max(1, BATCH_TOKENS // length))
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    return rng.sample(batches, len(batches))


def train(path: Path, seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    found = list(examples(BRIEFS, seed))
    forms = {form: row for row, form in enumerate(sorted({form for its, _ in found for form in its}))}
    meant, buckets = torch.tensor(vectors([*forms])).float(), torch.tensor([spelling(form) for form in forms])
    batches = _batches(found, random.Random(seed))
    model = Tagger()
    dense = [weight for name, weight in model.named_parameters() if name != "spelling.weight"]
    optimisers = [
        torch.optim.AdamW(dense, weight_decay=0.05, fused=True),
        torch.optim.SparseAdam([model.spelling.weight]),
    ]
    for step, batch in enumerate(batches):
        rows = torch.tensor([[forms[form] for form in its] for its, _ in batch])
        wanted = torch.tensor([meanings for _, meanings in batch])
        scores = model(meant[rows], buckets[rows])
        loss = nn.functional.cross_entropy(scores.flatten(0, 1), wanted.flatten(), label_smoothing=0.02)
        loss.backward()
        nn.utils.clip_grad_norm_(dense, 1)
        for optimiser, peak in zip(optimisers, (6e-3, 1.2e-2), strict=True):
            optimiser.param_groups[0]["lr"] = peak * min((step + 1) / 60, 1 - step / len(batches))
            optimiser.step()
            optimiser.zero_grad()
        if step % 200 == 0:
            print(f"step {step} of {len(batches)}: loss {loss.item():.3f}", flush=True)
    np.savez(path, **{name: weight.half().numpy() for name, weight in model.state_dict().items()})
