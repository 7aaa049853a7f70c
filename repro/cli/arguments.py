"""Arguments and output that several commands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path


def parser(command: str, description: str | None) -> argparse.ArgumentParser:
    # Without abbreviations a new flag cannot break a call that worked.
    made = argparse.ArgumentParser(
        prog=f"python -m repro {command}".strip(), description=description, allow_abbrev=False
    )
    made.add_argument(
        "--catalog", type=Path, metavar="DIR", help="use this catalog in place of the built-in one"
    )
    return made


def add_json(to: argparse.ArgumentParser) -> None:
    to.add_argument("--json", action="store_true", help="print one JSON object and nothing else")


def add_running(to: argparse.ArgumentParser) -> None:
    to.add_argument(
        "--python", default=sys.executable, metavar="PATH", help="any interpreter that has torch"
    )
    to.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    add_limits(to)


def add_limits(to: argparse.ArgumentParser) -> None:
    to.add_argument("--jobs", type=positive(int), metavar="N", help="scripts at once (all cores)")
    to.add_argument(
        "--timeout", type=positive(float), default=30, metavar="S", help="for each script (30)"
    )


def split_at_program(argv: list[str], with_value: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Everything from the program's name on is the program's, even `--` and `--help`."""
    position = 0
    while position < len(argv) and argv[position].startswith("-") and argv[position] != "-":
        if argv[position] == "--":
            return argv[:position], argv[position + 1 :]
        if argv[position] == "-m":
            return argv[: position + 1], argv[position + 1 :]
        position += 2 if argv[position] in with_value else 1
    return argv[:position], argv[position:]


def print_json(value: object) -> None:
    import json

    import msgspec

    print(json.dumps(msgspec.to_builtins(value)))


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not kind(text) > 0:
            raise ValueError(text)
        return kind(text)

    return positive_number
