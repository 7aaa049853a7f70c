"""Verifies the catalog on a borrowed GPU, with the Python and the torch that are there.

It saves as it goes and stops at its time limit. Run it again to go on.
"""

from __future__ import annotations

import argparse
import importlib.util
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Beside the checkout, since the machine's own Python may be shared or read-only.
PACKAGES = ROOT / ".cache" / f"gpu-report-{sys.implementation.cache_tag}"
NEEDED = {"msgspec": "msgspec", "yaml": "pyyaml"}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("ids", nargs="*", metavar="ID", help="these entries alone")
    add("--minutes", type=float, default=9, help="the time limit (9)")
    add("--wheels", metavar="DIR", help="take msgspec and PyYAML from here, without a network")
    add("--report", type=Path, default=ROOT / "reports" / "cuda.json", metavar="FILE")
    return parser.parse_args()


def provide(wheels: str | None) -> None:
    missing = [name for module, name in NEEDED.items() if not importlib.util.find_spec(module)]
    if missing:
        source = ["--no-index", "--find-links", wheels] if wheels else ["--retries", "1"]
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, *source, "--target", str(PACKAGES), *missing]).returncode:
            version = "{}.{}".format(*sys.version_info)
            fail(
                f"{' and '.join(missing)} could not be installed. On a machine with a network, run "
                f"`pip download --only-binary :all: --python-version {version} --dest wheels "
                f"{' '.join(missing)}`, bring that folder, and give it as --wheels"
            )
        importlib.invalidate_caches()


def fail(cause: str) -> None:
    print(f"error: {cause}", file=sys.stderr)
    sys.exit(2)


def main() -> int:
    started, args = time.monotonic(), parse()
    if sys.version_info < (3, 10):  # noqa: UP036  It is run by whatever Python is there.
        fail(f"{sys.executable} is older than Python 3.10")
    sys.path[0] = str(ROOT)
    sys.path.append(str(PACKAGES))
    provide(args.wheels)
    from repro.cli.main import main as command

    seconds = max(args.minutes * 60 - (time.monotonic() - started), 1)
    limits = ["--timeout", "120", "--time-limit", str(seconds)]
    status = command(
        ["verify", *args.ids, "--device", "cuda", "--report", str(args.report), *limits]
    )
    if status != 2 and args.report.exists():
        print(f"The file to send is {args.report}")
    return status


if __name__ == "__main__":
    sys.exit(main())
