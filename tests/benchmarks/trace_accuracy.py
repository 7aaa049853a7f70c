"""How often the first finding of `repro run` is a line at fault.

    python tests/benchmarks/trace_accuracy.py FOLDER

FOLDER holds `broken/NAME.py`, optionally `fixed/NAME.py`, and `truth.json`, which gives for each
NAME its `kind` (error, silent or healthy) and its `culprit_lines`. Without `truth.json` the
programs are those of tests/tracing/programs, which carry their own marks.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tracing import forked, marked


def cases(folder):
    """Each program with its kind and the (file name, line) pairs that are at fault."""
    if not (folder / "truth.json").exists():
        return [(case.path, case.kind, case.at_fault) for case in marked.programs(folder)]
    found = []
    for name, truth in json.loads((folder / "truth.json").read_text()).items():
        lines = {(f"{name}.py", line) for line in truth["culprit_lines"]}
        found.append((folder / "broken" / f"{name}.py", truth["kind"], lines))
    return found + [(path, "healthy", set()) for path in sorted(folder.glob("fixed/*.py"))]


def trials(path, kind, at_fault):
    if kind == "healthy":
        for options in ((), ("--audit",)):
            outcome = forked.run(path, *options)
            said = outcome.err.replace("repro: the audit has no notes", "")
            quiet = outcome.findings == [] and outcome.status == 0 and "repro:" not in said
            yield " ".join(["healthy, no finding", *options]), quiet, outcome
    else:
        outcome = forked.run(path, *(["--audit"] if kind == "silent" else []))
        yield f"{kind}, first finding at fault", marked.first_line(outcome) in at_fault, outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--verbose", action="store_true", help="print what each miss printed")
    args = parser.parse_args()
    if not (found := cases(args.folder)):
        parser.error(f"{args.folder} has no truth.json and no marked programs")
    forked.prepare()
    hits, totals = Counter(), Counter()
    for path, kind, at_fault in found:
        for measure, hit, outcome in trials(path, kind, at_fault):
            hits[measure] += hit
            totals[measure] += 1
            if not hit:
                print(f"miss: {path}: {marked.first_line(outcome)}, not {sorted(at_fault)}")
                print(outcome.err[-2000:] if args.verbose else "", end="")
    for measure in sorted(totals):
        print(f"{hits[measure]:3} of {totals[measure]:3}  {measure}")


if __name__ == "__main__":
    main()
