"""Signs and alternatives, and scripts that need a library, from the run to the terminal."""

import json
from importlib.metadata import version

import pytest
from catalogs import HALVED, MESSAGE, SUMMED, call, cause, write_entry

SIGN = "`loss.shape` is not empty."
LOGS = "import logging\nlogging.getLogger('library').log(30, 'step %s', 'deppiks saw'[::-1])\n"


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    root = tmp_path_factory.mktemp("advice")
    causes = {
        "right": cause(sign=SIGN, other=HALVED, remedy="Take the mean.\n- No mask\n  is set."),
        "wrong": cause(other=SUMMED),
        "library": cause(needs={"packages": ["pytest"]}),
        "absent": cause(other=HALVED, other_needs={"packages": ["no-such-library"]}),
    }
    write_entry(root, causes=causes)
    logged = cause(LOGS + SUMMED + "pass  # <- at fault\n", needs={"packages": ["pytest"]})
    write_entry(root, "logged", {"it": logged}, kind="warning", messages=["step was skipped"])
    report = json.loads(call("verify", "--record", "--json", "--catalog", root).out)
    return root, {row["path"].partition("/")[2]: row for row in report["scripts"]}


def test_an_alternative_is_judged_by_the_causes_check(ran):
    assert ran[1]["right/fixed_other.py"]["check"] == "proved"
    assert "the check rejects it" in ran[1]["wrong/fixed_other.py"]["reason"]


def test_without_its_package_a_script_is_skipped_with_the_install_command(ran):
    row = ran[1]["absent/fixed_other.py"]
    assert (row["status"], row["reason"]) == ("skipped", "needs `pip install no-such-library`")
    assert ran[1]["absent/fixed.py"]["status"] == "passed"
    assert "Halve the sum. (not run)" in call("explain", MESSAGE, "--catalog", ran[0]).out


def test_results_hold_the_librarys_version(ran):
    out = call("show", "vector-loss", "--catalog", ran[0]).out
    assert f"with pytest {version('pytest')}" in out


def test_a_librarys_log_line_counts_as_a_warning(ran):
    row = ran[1]["it/broken.py"]
    assert (row["status"], row["type"], row["message"]) == ("passed", "WARNING", "step was skipped")


@pytest.mark.parametrize(
    "words", [["explain", MESSAGE], ["show", "vector-loss"], ["vector-loss/right"]]
)
def test_the_sign_comes_before_the_remedy_and_the_alternative_after(ran, words):
    out = call(*words, "--catalog", ran[0]).out
    sign, remedy = out.index(f"Sign: {SIGN}"), out.index("Fix: Take the mean.")
    limit = out.index("  - No mask is set.\n")
    assert sign < remedy < limit < out.index("Or, when you divide by hand: Halve the sum.")


def test_explain_says_that_a_fix_is_only_for_its_sign(ran):
    out = call("explain", MESSAGE, "--catalog", ran[0]).out
    assert out.index("only if its whole sign fits") < out.index("Fix: Take the mean.")
