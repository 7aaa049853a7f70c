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
VARIANTS = {
    "plain": [],
    "run": ["-m", "repro", "run"],
    "run --audit": ["-m", "repro", "run", "--audit"],
    "run --steps 20": ["-m", "repro", "run", "--steps", "20"],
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


def measure(model, steps):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    job = [__file__, "--train", model, "--steps", str(steps)]
    running = {
        name: subprocess.Popen([sys.executable, *launch, *job], **pipes)
        for name, launch in VARIANTS.items()
    }
    latest = {}
    for _ in range(TURNS):
        for name, process in running.items():
            print(file=process.stdin, flush=True)
            latest[name] = json.loads(process.stdout.readline())
    for process in running.values():
        process.communicate()
    seconds = {name: result[0] for name, result in latest.items()}
    ratio = seconds["run --audit"] / seconds["run"]
    growth = latest["run --audit"][1][1] - latest["run --audit"][1][0]
    is_same = len({result[2] for result in latest.values()}) == 1
    against = ", ".join(f"{name} {taken / seconds['plain']:.2f}" for name, taken in seconds.items())
    print(f"{model}, {steps} steps: --audit takes {ratio:.2f} of run. Against plain: {against}.")
    print(f"  {growth} more Python objects at the end than after a sixth; same loss: {is_same}")
    return ratio, growth, is_same


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--train", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.train:
        return train(args.train, args.steps)
    ratio, growth, is_same = measure("mlp", args.steps)
    is_same &= measure("transformer", max(args.steps // 50, TURNS))[2]
    return int(ratio > 1.2 or growth > 2000 or not is_same)


if __name__ == "__main__":
    sys.exit(main())
