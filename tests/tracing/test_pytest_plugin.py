"""`pytest --repro`, in real pytest processes."""

import os
import subprocess
import sys
from importlib.metadata import entry_points

TESTS = """
    import pytest

    @pytest.fixture
    def model():
        return nn.Sequential(nn.Linear(2, 2), nn.Sigmoid(), nn.ReLU(inplace=True))

    def test_overwritten(model):
        model(torch.ones(2)).sum().backward()

    def test_expected():
        with pytest.raises(RuntimeError):
            torch.ones(1).backward()

    def test_something_else():
        import repro
        assert repro.WHOSE == "nobody's"
"""


def run_pytest(folder, *options):
    """With no other plugin, by the entry point of the installed package."""
    plugin = entry_points(group="pytest11")["repro"].value
    argv = [sys.executable, "-m", "pytest", "-p", plugin, "-p", "no:cacheprovider", *options]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(argv, cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_the_finding_is_attached_to_the_test_that_failed_and_to_no_other(write, tmp_path):
    write(TESTS, "test_model.py")
    write("WHOSE = 'the user'", "repro.py", torch=False)
    said = run_pytest(tmp_path, "--repro")
    first, _, second = said.partition("_ test_something_else _")
    assert "2 failed, 1 passed" in said
    assert "repro: the line at fault is test_model.py:8" in first and "`inplace=False`" in first
    assert "repro:" not in second and "'the user' == \"nobody's\"" in second
    assert "mode.py" not in said and "no-grad-fn" not in said


def test_without_the_flag_nothing_is_imported(write, tmp_path):
    text = """
        import sys
        def test_imports():
            assert "pytest_repro" in sys.modules
            assert not {"torch", "repro"} & sys.modules.keys()
    """
    write(text, "test_imports.py", torch=False)
    assert "1 passed" in run_pytest(tmp_path)
    assert "1 failed" in run_pytest(tmp_path, "--repro")
