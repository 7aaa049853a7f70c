"""Installs a release of torch for this interpreter, as a CPU build where one can be had.

Usage: install_torch.py X.Y.Z. On Linux the default build brings 2.7 GB of CUDA libraries.
TORCH_CPU_INDEX replaces the address of PyTorch's own index of CPU builds.
"""

import os
import subprocess
import sys

CPU_INDEX = os.environ.get("TORCH_CPU_INDEX", "https://download.pytorch.org/whl/cpu")
PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]


def installs(*arguments: str) -> bool:
    return subprocess.run([*PIP, *arguments], capture_output=True).returncode == 0


def main(release: str) -> int:
    print(f"Installing the CPU build of torch {release}: a download of about 200 MB.", flush=True)
    if sys.platform == "linux":  # elsewhere the default build has no CUDA
        cpu_build = f"torch=={release}+cpu"
        quickly = "--retries", "1", "--timeout", "15"
        if installs(cpu_build) or installs(*quickly, "--index-url", CPU_INDEX, cpu_build):
            return 0
        print(
            f"It could not be installed from {CPU_INDEX}. Installing the default build: "
            "a download of about 2.7 GB, most of it CUDA libraries.",
            flush=True,
        )
    return subprocess.run([*PIP, f"torch=={release}"]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
