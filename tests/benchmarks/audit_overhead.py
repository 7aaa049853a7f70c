"""The time of a whole training run under `run --audit`, against the same under `run`.

    python tests/benchmarks/audit_overhead.py [--steps N]

Each variant is a process of its own, on one thread. They take turns, so that both meet the same
load, and are timed in CPU time from the first step to the last. Exits 1 if a target is missed.
"""

import argparse
import gc
import json
import subprocess
import sys
import time

TURNS = 60
RUN = ["-m", "repro", "run"]
LAUNCH = {
    "python": [],
    "run": RUN,
    "--audit": [*RUN, "--audit"],
    "--steps 20": [*RUN, "--steps", "20"],
}


def train(model, steps):
    """One turn for each line of input."""
    import torch
    import trace_overhead

    torch.set_num_threads(1)
    torch.manual_seed(0)
    net, inputs, labels = getattr(trace_overhead, model)()
    optimizer = torch.optim.Adam(net.parameters(), lr=1e-4)
    seconds, blocks = 0.0, []
    for turn, _ in enumerate(sys.stdin, 1):
        start = time.process_time()
        for _ in range(steps // TURNS):
            optimizer.zero_grad()
            loss = torch.nn.functional.cross_entropy(net(inputs), labels)
            loss.backward()
            optimizer.step()
        seconds += time.process_time() - start
        if turn in (TURNS // 6, TURNS):
            gc.collect()
            blocks.append(sys.getallocatedblocks())
        print(json.dumps([seconds, blocks, loss.item()]), flush=True)


def measure(model, steps, variant, baseline):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    job = [__file__, "--train", model, "--steps", str(steps)]
    both = [
        subprocess.Popen([sys.executable, *LAUNCH[x], *job], **pipes) for x in (variant, baseline)
    ]
    for _ in range(TURNS):
        (seconds, blocks, loss), (base, _, same) = map(take_turn, both)
    for process in both:
        process.communicate()
    ratio, growth = seconds / base, blocks[1] - blocks[0]
    print(f"{model}, {steps} steps: {variant} takes {ratio:.2f} times as long as {baseline}")
    print(
        f"  {growth} more Python objects at the end than after a sixth; same loss: {loss == same}"
    )
    return ratio, growth, loss == same


def take_turn(process):
    print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--train", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.train:
        return train(args.train, args.steps)
    ratio, growth, is_same = measure("mlp", args.steps, "--audit", "run")
    is_same &= measure("transformer", 3 * TURNS, "--audit", "run")[2]
    is_same &= measure("mlp", max(args.steps // 10, TURNS), "--steps 20", "python")[2]
    return int(ratio > 1.2 or growth > 2000 or not is_same)


if __name__ == "__main__":
    sys.exit(main())
