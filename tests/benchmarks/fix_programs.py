"""How often an edit that `fix` shows trains as the program's own repair does, and what it costs.

    python tests/benchmarks/fix_programs.py [FOLDER] [--speed]

FOLDER holds broken/NAME.py, fixed/NAME.py and truth.json, which gives each NAME a "kind" of "error"
or "silent". Without it, the catalog's causes are used. Exits 1 if a wrong edit is proved.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from fixing.fixer import Fixer

from repro.catalog import loading

ENTRIES = ("modified-inplace", "no-grad-fn", "backward-second-time", "non-scalar-backward")
SMALL = Path(__file__).parents[1] / "fixing" / "programs" / "residual.py"
MOST_TIMES = 3


def programs(folder):
    if folder is None:
        root, entries = loading.load(None, [*ENTRIES, "parameter-without-gradient"])
        for key, entry in entries.items():
            for cause in (one for one in entry.causes if not one.needs.packages):
                yield entry.kind, root / key / cause.repro, root / key / cause.fix
        return
    for name, truth in json.loads((folder / "truth.json").read_text()).items():
        if (folder / "fixed" / f"{name}.py").exists() and truth["kind"] in ("error", "silent"):
            yield truth["kind"], folder / "broken" / f"{name}.py", folder / "fixed" / f"{name}.py"


def accuracy(folder):
    counts = Counter()
    with Fixer() as fixer:
        for kind, broken, repair in programs(folder):
            result = fixer.fix(broken, audit=kind == "silent")
            is_right = any(fixer.trains_like(broken, one.patch, repair) for one in result.shown)
            shown = (
                ", with the repair's gradients" if is_right else ", WITHOUT" * bool(result.shown)
            )
            counts[f"{kind}: {result.verdict.value}{shown}"] += 1
            name = "/".join(broken.parts[-2:])
            print(f"{name}: {result.verdict.value}{shown}. {result.reason}", flush=True)
    for row, count in sorted(counts.items()):
        print(f"{count:3}  {row}")
    return int(any("proved, WITHOUT" in row for row in counts))


def seconds(command):
    """Processor time, of the command and of all that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([sys.executable, "-m", "repro", command, SMALL], capture_output=True)
    assert b"proved:" in done.stdout or b"the line at fault" in done.stderr, done.stderr
    assert done.returncode == (command == "run"), done.stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed():
    ratios = [seconds("fix") / seconds("run") for _ in range(5)]
    ratio = statistics.median(ratios)
    print(f"fix takes {ratio:.2f} times one run ({min(ratios):.2f} to {max(ratios):.2f})")
    return int(ratio > MOST_TIMES)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--speed", action="store_true", help="time a small program instead")
    args = parser.parse_args()
    sys.exit(speed() if args.speed else accuracy(args.folder and args.folder.resolve()))
