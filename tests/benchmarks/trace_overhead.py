"""The time of a training step under the tracer and under anomaly mode, against a plain step.

    python tests/benchmarks/trace_overhead.py [--rounds N]

The variants take turns in one process, on one thread, and are timed in CPU time. Each figure is
the median over the rounds of that round's ratio. Exits 1 if a target is missed.
"""

import argparse
import contextlib
import statistics
import sys
import time

import torch
import torch.nn.functional as F
from torch import nn

import repro

VARIANTS = {
    "plain": contextlib.nullcontext,
    "traced": repro.trace,
    "anomaly mode": lambda: torch.autograd.set_detect_anomaly(True),
}


def mlp():
    net = nn.Sequential(
        nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 32), nn.ReLU(), nn.Linear(32, 4)
    )
    return net, torch.randn(32, 16), torch.randint(4, (32,))


def transformer():
    layer = nn.TransformerEncoderLayer(64, 4, 256, dropout=0.0, batch_first=True)
    body = nn.TransformerEncoder(layer, 4)
    net = nn.Sequential(nn.Embedding(256, 64), body, nn.Linear(64, 256), nn.Flatten(0, 1))
    return net, torch.randint(256, (8, 32)), torch.randint(256, (8 * 32,))


def measure(build, steps, rounds):
    net, inputs, labels = build()
    optimizer = torch.optim.Adam(net.parameters(), lr=1e-4)

    def step():
        optimizer.zero_grad()
        loss = F.cross_entropy(net(inputs), labels)
        loss.backward()
        optimizer.step()
        return loss.item()

    times = {name: [] for name in VARIANTS}
    for turn in range(rounds):
        names = list(VARIANTS)
        for name in names[turn % len(names) :] + names[: turn % len(names)]:
            with VARIANTS[name]():
                for _ in range(3):  # a variant's first steps fill its caches
                    step()
                start = time.process_time()
                for _ in range(steps):
                    step()
                times[name].append((time.process_time() - start) / steps)
    plain = times.pop("plain")
    ratios = {
        name: statistics.median(one / base for one, base in zip(taken, plain, strict=True))
        for name, taken in times.items()
    }
    figures = ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())
    print(f"{build.__name__}: plain {statistics.median(plain) * 1e3:.2f} ms; {figures}")
    return ratios


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=32)
    rounds = parser.parse_args().rounds
    torch.set_num_threads(1)
    torch.manual_seed(0)
    print(f"torch {torch.__version__}")
    tiny, small = measure(mlp, 50, rounds), measure(transformer, 12, rounds)
    return int(small["traced"] > 1.25 or tiny["traced"] >= tiny["anomaly mode"])


if __name__ == "__main__":
    sys.exit(main())
