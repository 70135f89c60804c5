"""Runs the trained networks, two-layer LSTMs that read both ways, and gives each token's chance of each meaning."""

from functools import cache

import numpy as np

from labcore.briefs.lexicon import MODEL, vectors
from labcore.briefs.tokens import spelling

SEEDS = (1, 2, 3)  # a network for each. Where they disagree, the reader is unsure
LAYERS = 2
VECTOR_SCALE = 8

Weights = dict[str, np.ndarray]


@cache
def _weights(seed: int) -> Weights:
    # Double precision: machines then differ some twelve digits below anything that decides a verdict.
    with np.load(MODEL / f"tagger-{seed}.npz") as stored:
        return {name: stored[name] if name == "spelling.weight" else stored[name].astype(np.float64) for name in stored}


def chances(forms: list[str]) -> np.ndarray:
    """A row for each token, and a column for each of MEANINGS."""
    meant, buckets = VECTOR_SCALE * vectors(forms), np.array([spelling(form) for form in forms])
    return np.mean([_network(_weights(seed), meant, buckets) for seed in SEEDS], 0)


def _network(weights: Weights, meant: np.ndarray, buckets: np.ndarray) -> np.ndarray:
    state = np.hstack([meant, weights["spelling.weight"][buckets].astype(np.float64).sum(1)])
    state = np.maximum(0, state @ weights["mix.weight"].T + weights["mix.bias"])
    for layer in range(LAYERS):
        state = np.hstack([_lstm(weights, state, f"l{layer}"), _lstm(weights, state[::-1], f"l{layer}_reverse")[::-1]])
    scores = state @ weights["meaning.weight"].T + weights["meaning.bias"]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def _lstm(weights: Weights, inputs: np.ndarray, name: str) -> np.ndarray:
    """One direction of one layer of torch.nn.LSTM."""
    driven = inputs @ weights[f"lstm.weight_ih_{name}"].T + weights[f"lstm.bias_ih_{name}"]
    driven += weights[f"lstm.bias_hh_{name}"]
    recurrent = weights[f"lstm.weight_hh_{name}"]
    outputs = np.empty((len(inputs), recurrent.shape[1]))
    hidden = cell = np.zeros(recurrent.shape[1])
    for at, drive in enumerate(driven):
        gates = (drive + recurrent @ hidden).reshape(4, -1)
        let_in, keep, _, let_out = 0.5 + 0.5 * np.tanh(0.5 * gates)
        cell = keep * cell + let_in * np.tanh(gates[2])
        outputs[at] = hidden = let_out * np.tanh(cell)
    return outputs
