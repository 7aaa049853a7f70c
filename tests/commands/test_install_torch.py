"""`make demo` takes the CPU build where its index answers. Tiny wheels stand in for torch."""

import os
import subprocess
import sys
import zipfile

import pytest
from catalogs import ROOT


def index_with(folder, version):
    (folder / "torch").mkdir(parents=True)
    name, info = f"torch-{version}-py3-none-any.whl", f"torch-{version}.dist-info"
    with zipfile.ZipFile(folder / "torch" / name, "w") as wheel:
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: torch\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")
    (folder / "torch/index.html").write_text(f'<a href="{name}">{name}</a>')
    return folder.as_uri()


@pytest.mark.parametrize(
    ("reachable", "build", "size"), [(True, "0.1+cpu", "200 MB"), (False, "0.1", "2.7 GB")]
)
def test_it_takes_the_cpu_build_if_it_can_and_says_the_size(tmp_path, reachable, build, size):
    cpu = index_with(tmp_path / "cpu", "0.1+cpu") if reachable else (tmp_path / "gone").as_uri()
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("PIP_")},
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_INDEX_URL": index_with(tmp_path / "default", "0.1"),
        "PIP_TARGET": str(tmp_path / "installed"),
        "TORCH_CPU_INDEX": cpu,
    }
    argv = [sys.executable, ROOT / "tools/install_torch.py", "0.1"]
    said = subprocess.check_output(argv, env=environment, text=True)
    assert size in said.splitlines()[-1]
    assert [path.name for path in (tmp_path / "installed").iterdir()] == [
        f"torch-{build}.dist-info"
    ]
