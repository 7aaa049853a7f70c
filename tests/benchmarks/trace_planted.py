"""How often the first finding is the line of a bug planted in a real model's code.

    python tests/benchmarks/trace_planted.py [--set tuning|unmet] [--plants N] [MODEL ...]

Needs Transformers, whose model files are copied at run time. A plant counts as an error if the
program then fails with one of autograd's, and as a silent cut if a parameter loses its gradient;
any other plant is dropped. Where the first choice of the advice comes with edits, they are made,
and the gradients are compared with the unspoiled model's. Exits 1 if a target is missed.
"""

import argparse
import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).parents[1]))
import trace_models
import trace_plants
from tracing import edits, forked

TARGETS = {"error, planted line first": 0.97, "silent cut, planted line first": 0.90}
AUTOGRAD = re.compile(r"^RuntimeError: .*(inplace|in-place|grad)", re.MULTILINE)


class Bench:
    def __init__(self, name, folder):
        self.name, self.saved = name, folder / "gradients.pt"
        self.copy = folder / "models" / name / f"modeling_{name}.py"
        self.copy.parent.mkdir(parents=True)
        self.source = Path(trace_models.original(name).__file__).read_text()
        self.unspoiled, self.reference = self.run(self.source)
        assert self.reference, self.unspoiled.err

    def run(self, source, traced=True):
        self.copy.write_text(source)
        self.saved.unlink(missing_ok=True)
        program, arguments = trace_models.__file__, [self.name, str(self.copy), str(self.saved)]
        if traced:
            outcome = forked.run(program, "--audit", arguments=arguments)
        else:
            outcome = forked.run_plain(program, arguments)
        return outcome, torch.load(self.saved) if self.saved.exists() else None

    def lines_with_a_graph(self):
        def probe():
            lines = set()

            def assigned(line, value):
                if isinstance(value, torch.Tensor) and value.grad_fn and value.dim():
                    lines.add(line)

            tree = trace_plants.instrumented(self.source)
            module = trace_models.load(self.name, self.copy, tree, assigned=assigned)
            trace_models.train(self.name, module)
            print(json.dumps(sorted(lines)))
            return 0

        return json.loads(forked.call(probe).out)

    def judge(self, plant):
        """The plant's kind, the outcome, and each measure with whether it was met."""
        outcome, gradients = self.run(plant.source)
        if outcome.status and AUTOGRAD.search(outcome.err):
            kind = "error"
        elif gradients is not None and self.reference.keys() - gradients.keys():
            kind = "silent cut"
        else:
            return None, outcome, {}
        first = (outcome.findings or [{}])[0]
        hit = first.get("file") == str(self.copy) and first.get("line") in plant.lines
        met = {"planted line first": hit}
        met["no other new finding"] = len(outcome.findings) <= len(self.unspoiled.findings) + 1
        changes = hit and first.get("choices") and first["choices"][0]["edits"]
        met["advice has edits"] = bool(changes)
        if changes:
            repaired = self.run(edits.applied(plant.source, changes), traced=False)[1]
            met["edits give the unspoiled gradients"] = self.agrees(repaired)
        return kind, outcome, met

    def agrees(self, gradients):
        return (gradients or {}).keys() == self.reference.keys() and all(
            torch.allclose(gradients[name], wanted, rtol=1e-3, atol=1e-6)
            for name, wanted in self.reference.items()
        )


def trials(bench, wanted, seed):
    """Up to `wanted` writes that count, and as many cuts."""
    places = trace_plants.assignments(bench.source, bench.lines_with_a_graph())
    for planter in (trace_plants.write, trace_plants.cut):
        chance, counted, tried = random.Random(f"{bench.name} {seed}"), 0, set()
        for _ in range(4 * wanted):
            plant = planter(bench.source, chance.choice(places), chance)
            if counted < wanted and plant not in tried:
                tried.add(plant)
                kind, outcome, met = bench.judge(plant)
                counted += kind is not None
                yield plant, kind, outcome, met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="*", metavar="MODEL")
    parser.add_argument("--set", choices=trace_models.SETS, default="unmet")
    parser.add_argument("--plants", type=int, default=12, help="writes, and cuts, for each model")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="print what each miss printed")
    args = parser.parse_args()
    names = args.models or list(trace_models.SETS[args.set])
    for name in names:
        trace_models.original(name)
    forked.prepare()
    hits, totals = Counter(), Counter()
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(name, Path(folder))
            totals["unspoiled, no finding"] += 1
            hits["unspoiled, no finding"] += not bench.unspoiled.findings
            for plant, kind, outcome, met in trials(bench, args.plants, args.seed):
                totals.update(f"{kind}, {measure}" for measure in met)
                hits.update(f"{kind}, {measure}" for measure in met if met[measure])
                if missed := [measure for measure in met if not met[measure]]:
                    text = plant.source.split("\n")[plant.lines[-1] - 1].strip()
                    print(f"miss: {name}:{plant.lines[0]} {kind}, {missed[0]}: {text}", flush=True)
                    if args.verbose:
                        print(outcome.err[outcome.err.find("repro:") :][:3000])
    for measure in sorted(totals):
        print(f"{hits[measure]:3} of {totals[measure]:3}  {measure}")
    return int(any(hits[measure] < least * totals[measure] for measure, least in TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main())
