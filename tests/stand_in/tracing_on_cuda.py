"""Runs the tracer's programs with `cuda` as the default device, and prints what each gave."""

import json
import sys
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).parents[1]))
from tracing import forked, marked


def on_cuda(action):
    """In the fork, since CUDA cannot be used in the child of a process that has used it."""

    def run():
        torch.set_default_device("cuda")
        return action()

    return run


def main(names):
    forked.prepare()
    outcomes = {}
    for program in marked.programs():
        name = f"{program.path.parent.name}/{program.path.name}"
        if names and name not in names:
            continue
        options = [] if program.kind == "error" else ["--audit"]
        outcomes[name] = {"traced": forked.run(program.path, *options, around=on_cuda)}
        if program.kind == "healthy":
            outcomes[name]["plain"] = forked.run_plain(program.path, around=on_cuda)
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(sys.argv[1:])
