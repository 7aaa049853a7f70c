"""Builds an interpreter whose CPU build of torch has the stand-in device, and prints its path."""

import hashlib
import importlib.util
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TORCH = Path(importlib.util.find_spec("torch").origin).parent


def build():
    source = HERE / "device.cpp"
    key = hashlib.sha256(source.read_bytes() + f"{TORCH} {TORCH.stat().st_mtime}".encode())
    folder = HERE.parents[1] / ".cache" / "stand-in" / key.hexdigest()[:12]
    python = folder / "python"
    if not python.exists():
        folder.mkdir(parents=True, exist_ok=True)
        options = ["-std=c++20", "-O0", "-w", "-shared", "-fPIC", f"-I{TORCH}/include"]
        links = [f"-L{TORCH}/lib", f"-Wl,-rpath,{TORCH}/lib", "-lc10", "-ltorch_cpu"]
        subprocess.run(["g++", *options, source, *links, "-o", folder / "device.so"], check=True)
        paths = f"PYTHONPATH={shlex.quote(str(folder))}${{PYTHONPATH:+:$PYTHONPATH}}"
        python.write_text(f'#!/bin/sh\n{paths} exec {shlex.quote(sys.executable)} "$@"\n')
        python.chmod(0o755)
    shutil.copy(HERE / "sitecustomize.py", folder)
    return python


if __name__ == "__main__":
    print(build())
