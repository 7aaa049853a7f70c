"""The command and the notebook for a borrowed GPU: offline, in a bare Python, killed halfway."""

import json
import os
import shutil
import signal
import subprocess
import sysconfig
import time
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import nbformat
import pytest
from catalogs import BROKEN, ROOT, cause, write_entry

LACKED = ("msgspec", "yaml", "_yaml", "pyyaml", "rich", "_autograd", "autograd", "_editable")


@pytest.fixture(scope="module")
def borrowed(python, tmp_path_factory):
    """A Python with torch and pip but nothing that the project needs, and a folder of wheels."""
    base = tmp_path_factory.mktemp("borrowed")
    venv.create(base / "env", symlinks=True)
    (packages,) = (base / "env").glob("lib/*/site-packages")
    for item in Path(sysconfig.get_path("purelib")).iterdir():
        if not item.name.lower().startswith(LACKED):
            (packages / item.name).symlink_to(item)
    (base / "wheels").mkdir()
    for name in ("msgspec", "pyyaml"):
        found = distribution(name)
        tag = found.read_text("WHEEL").partition("Tag: ")[2].split()[0]
        with zipfile.ZipFile(base / f"wheels/{name}-{found.version}-{tag}.whl", "w") as wheel:
            for file in (file for file in found.files if file.suffix != ".pyc"):
                wheel.write(file.locate(), file)
    offline = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}
    environment = {**os.environ, **offline, "PYTHONPATH": str(python.parent)}
    return base / "env/bin/python", base / "wheels", environment


@pytest.fixture
def checkout(tmp_path):
    """The last entry to run hangs for as long as the file `hold` exists."""
    for folder in ("repro", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    counts = f"open({str(tmp_path / 'runs')!r}, 'a').write('x')\n"
    waits = (
        f"import os, time\nwhile os.path.exists({str(tmp_path / 'hold')!r}):\n    time.sleep(0.1)\n"
    )
    causes = {"a-rare": cause(waits + BROKEN), "no-grad-fn": cause(counts + BROKEN)}
    causes["z-gpu"] = cause(needs={"gpus": 1})
    message = "grad can be implicitly created only for scalar outputs"
    for number, (name, only) in enumerate(causes.items()):
        write_entry(tmp_path / "catalog", name, {"it": only}, messages=[message[number:]])
    (tmp_path / "hold").touch()
    return tmp_path


def saved(path):
    rows = json.loads(path.read_text())["scripts"] if path.exists() else []
    return list(dict.fromkeys(row["entry"] for row in rows if row["status"] == "passed"))


def as_command(checkout, wheels, minutes):
    options = ["--wheels", wheels, "--minutes", str(minutes), "--report", "cuda.json"]
    return [checkout / "tools/gpu_report.py", *options]


def as_notebook(checkout, wheels, minutes):
    """Its cells, with the settings that a user fills in, since this Python has no kernel."""
    book = nbformat.read(checkout / "tools/gpu_report.ipynb", as_version=4)
    nbformat.validate(book)
    settings, *cells = [cell.source for cell in book.cells if cell.cell_type == "code"]
    filled = f"SOURCE, WHEELS, MINUTES = {str(checkout)!r}, {str(wheels)!r}, {minutes}"
    return ["-c", "\n".join([settings, filled, *cells])]


@pytest.mark.parametrize("form", [as_command, as_notebook])
def test_killed_halfway_it_keeps_what_ran_and_goes_on(borrowed, checkout, form):
    python, wheels, environment = borrowed
    argv, report = [python, *form(checkout, wheels, 9)], checkout / "cuda.json"
    options = {"cwd": checkout, "env": environment}
    with subprocess.Popen(argv, start_new_session=True, **options) as process:
        while len(saved(report)) < 2:
            assert process.poll() is None
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGKILL)
    assert set(saved(report)) == {"z-gpu", "no-grad-fn"}
    (checkout / "hold").unlink()
    done = subprocess.run(argv, capture_output=True, text=True, check=True, **options)
    assert (saved(report)[-1], (checkout / "runs").read_text()) == ("a-rare", "x")
    assert done.stdout.split()[-1].endswith("cuda.json")


def test_without_wheels_or_a_network_it_says_how_to_bring_them(borrowed, checkout):
    python, _, environment = borrowed
    argv = [python, checkout / "tools/gpu_report.py"]
    done = subprocess.run(argv, env=environment, capture_output=True, text=True)
    assert (done.returncode, "pip download" in done.stderr) == (2, True)
