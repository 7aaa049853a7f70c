"""How often `fix` proves an edit for a bug planted in a real model's code, and how often wrongly.

    python tests/benchmarks/fix_planted.py [--set tuning|unmet] [--plants N] [MODEL ...]

The plants are those of trace_planted.py. An edit is right if the model, run without `fix`, then has
the unspoiled model's gradients. Exits 1 if a wrong edit is proved, or under 75% get a right one.
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import trace_models
import trace_planted
from fixing.fixer import Fixer
from tracing import forked

RIGHT, WRONG, TARGET = "proved, right", "proved, WRONG", 0.75


class Bench(trace_planted.Bench):
    fixer = None

    def judge(self, plant):
        outcome, gradients = self.run(plant.source, traced=False)
        if outcome.status and trace_planted.AUTOGRAD.search(outcome.err):
            kind = "cut, error" if "does not require grad" in outcome.err else "write"
        elif gradients is not None and self.reference.keys() - gradients.keys():
            kind = "cut, silent"
        else:
            return None, None, None
        arguments = trace_models.__file__, self.name, self.copy, self.saved
        result = self.fixer.fix(*arguments, audit=kind == "cut, silent")
        texts = [one.patch.after[str(self.copy.resolve())].decode() for one in result.shown]
        is_right = any(self.agrees(self.run(text, traced=False)[1]) for text in texts)
        if result.verdict.value == "proved":
            return kind, result, RIGHT if is_right else WRONG
        return kind, result, "none" if not texts else f"runs, {'right' if is_right else 'wrong'}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="*", metavar="MODEL")
    parser.add_argument("--set", choices=trace_models.SETS, default="unmet")
    parser.add_argument("--plants", type=int, default=6, help="writes, and cuts, for each model")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    names = args.models or list(trace_models.SETS[args.set])
    imports = [f"import {trace_models.original(name).__name__}" for name in names]
    forked.prepare()
    counts = Counter()
    with Fixer(*imports) as Bench.fixer:
        for name in names:
            with tempfile.TemporaryDirectory() as folder:
                found = trace_planted.trials(Bench(name, Path(folder)), args.plants, args.seed)
                for plant, kind, result, verdict in found:
                    counts[kind, verdict] += kind is not None
                    if kind and verdict != RIGHT:
                        text = plant.source.split("\n")[plant.lines[0] - 1].strip()
                        print(f"{name}:{plant.lines[0]} {kind}; {verdict}: {text}")
                        print(
                            f"    {result.reason} {[why for _, why in result.refused]}", flush=True
                        )
    counts = +counts
    for (kind, verdict), count in sorted(counts.items()):
        print(f"{count:3}  {kind}: {verdict}")
    right, wrong = (sum(n for key, n in counts.items() if key[1] == one) for one in (RIGHT, WRONG))
    print(f"{right} of {counts.total()} proved and right, {wrong} proved and wrong")
    return int(wrong > 0 or right < TARGET * counts.total())


if __name__ == "__main__":
    sys.exit(main())
