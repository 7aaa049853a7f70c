"""Runs MkDocs as a user would."""

import os
import subprocess
import sys
from pathlib import Path

import yaml
from mkdocs.utils.yaml import yaml_load

ROOT = Path(__file__).resolve().parents[2]
CONFIG = ROOT / "mkdocs.yml"
CATALOG = Path(os.environ.get("AUTOGRAD_ERRORS_CATALOG") or ROOT / "catalog")
SUB_PATH = "/some/project/"
SITE_URL = f"https://example.invalid{SUB_PATH}"
REPO_URL = "https://example.invalid/some/project"


class BuildFailed(AssertionError):
    pass


def environment(catalog):
    addresses = {"SITE_URL": SITE_URL, "REPO_URL": REPO_URL}
    return os.environ | {"AUTOGRAD_ERRORS_CATALOG": str(catalog), **addresses}


def command(verb, config, *arguments):
    return [sys.executable, "-m", "mkdocs", verb, "-f", str(config), *map(str, arguments)]


def build(config, catalog, site):
    strictly = command("build", config, "--strict", "--site-dir", site)
    done = subprocess.run(
        strictly, env=environment(catalog), cwd=ROOT, capture_output=True, text=True, timeout=900
    )
    if done.returncode:
        raise BuildFailed(done.stdout + done.stderr)
    return site


def settings():
    """The real ones, fit to be saved in another folder."""
    with open(CONFIG, "rb") as file:
        config = yaml_load(file)
    hooks = [str(ROOT / hook) for hook in config["hooks"]]
    return config | {"docs_dir": str(ROOT / "docs"), "hooks": hooks, "site_url": SITE_URL}


def save(config, folder):
    path = folder / "mkdocs.yml"
    path.write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    return path


def quick_config(folder):
    config = settings()
    del config["plugins"]["mkdocs-jupyter"], config["nav"]
    config["exclude_docs"] += "\n*.ipynb"
    # The written pages link to the notebooks, and to entries that another catalog lacks.
    config["validation"] |= {"not_found": "info", "anchors": "info"}
    return save(config, folder)
