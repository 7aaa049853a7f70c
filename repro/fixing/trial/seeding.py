"""Gives every run the same random numbers. A program that seeds itself keeps its own."""

from __future__ import annotations

import random
import sys

from repro.tracing.recording import import_hook

SEED = 0


def install() -> None:
    random.seed(SEED)
    import_hook.when_imported("torch", lambda: sys.modules["torch"].manual_seed(SEED))
    import_hook.when_imported("numpy.random", _seed_numpy)


def _seed_numpy() -> None:
    numpy_random = sys.modules["numpy.random"]
    numpy_random.seed(SEED)
    # Where `default_rng()` gets its entropy.
    numpy_random.bit_generator.randbits = random.Random(SEED).getrandbits
