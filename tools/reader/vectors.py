"""Distils a table of word vectors from a published sentence encoder, by encoding each word alone."""

import json
import re
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer
from wordfreq import top_n_list, zipf_frequency

from labcore.paths import CORPUS
from labcore.words import fold

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
COMMONEST = {"en": 20_000, "es": 26_000}
DIMENSIONS = 160
_WORD = re.compile(r"[^\W\d_]+")


def vocabulary(texts: list[str]) -> dict[str, str]:
    """Each folded word with its commonest spelling, the commonest words first."""
    archives = [json.loads((CORPUS / f"{language}.json").read_text("utf-8")) for language in COMMONEST]
    texts = [*texts, *(document["text"] for archive in archives for document in archive["documents"])]
    spellings = {word for text in texts for word in _WORD.findall(text.lower())}
    spellings |= {word for language, size in COMMONEST.items() for word in top_n_list(language, size)}
    frequency = {word: max(zipf_frequency(word, language) for language in COMMONEST) for word in spellings}
    words: dict[str, str] = {}
    # A word of no frequency is a typo or an invented name, and means nothing to the teacher.
    for word in sorted(spellings, key=lambda word: (-frequency[word], word)):
        if frequency[word] >= 1.5 and re.fullmatch("[a-z]+", fold(word)):
            words.setdefault(fold(word), word)
    return words


@torch.inference_mode()
def encode(words: list[str]) -> np.ndarray:
    tokenizer, model = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)
    pieces = tokenizer(words)["input_ids"]
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    for length in sorted(set(map(len, pieces))):  # words of one length need no padding
        rows = [row for row, its in enumerate(pieces) if len(its) == length]
        for start in range(0, len(rows), 256):
            batch = rows[start : start + 256]
            vectors[batch] = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state.mean(1).numpy()
    return vectors


def reduce(vectors: np.ndarray) -> np.ndarray:
    """Principal components, half whitened so that the first few do not make every word like every other."""
    centred = vectors.astype(np.float64) - vectors.mean(0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    reduced = centred @ (axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25)
    return np.round(127 * reduced / np.abs(reduced).max(1, keepdims=True)).astype(np.int8)


def build(texts: list[str], path: Path) -> None:
    words = vocabulary(texts)
    np.savez(path, words=np.frombuffer(" ".join(words).encode(), np.uint8), vectors=reduce(encode([*words.values()])))
