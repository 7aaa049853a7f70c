import codecs

import pytest
from catalogs import FIXED, MESSAGE, call, cause, write_entry
from hypothesis import given
from hypothesis import strategies as st

from repro.catalog import loading, plain_yaml, scripts, versions, wording

BOMB = "a: &a [x, x]\n" + "".join(f"{'a' * n}b: &a [*a, *a, *a]\n" for n in range(1, 30))


def replace(old, new):
    return lambda text: text.replace(old, new, 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text + "see_also: [oops\n", "broken YAML"),
        (lambda text: text + "\0", "broken YAML"),
        (lambda text: "", "empty"),
        (lambda text: "- a list", "Expected `object`"),
        (lambda text: text + "---\n" + text, "second YAML document"),
        (lambda text: text + "colour: red\n", "unknown field `colour`"),
        (lambda text: text + "title: Again\n", "the key `title` is repeated"),
        (lambda text: BOMB + text, "alias"),
        (lambda text: "a: " + "[" * 50, "nested too deeply"),
        (lambda text: text + "#" * 1_000_000, "larger than"),
        (lambda text: text + "see_also: [nowhere]\n", "`nowhere`, which is not an entry"),
        (lambda text: text + "sources: ['javascript:alert(1)']\n", "$.sources[0]"),
        (lambda text: text + "symptoms: [Slow]\n", "has no `symptoms`"),
        (replace("kind: error", "kind: silent"), "needs `symptoms`"),
        (replace("kind: error", "kind: Error"), "error, silent, warning. Did you mean `error`?"),
        (replace("fails: wrong-values", "fails: wrong_values"), "Did you mean `wrong-values`?"),
        (replace("  traps:", "  devices: [gpu]\n  traps:"), "one of cpu, cuda"),
        (replace("remedy:", "remdy:"), "Did you mean `remedy`?"),
        (replace("id: unreduced", "id: Not_Reduced"), "lower-case letters, digits"),
        (replace("  traps:", "  torch: >=2.0\n  traps:"), 'in quotes: ">=2.0"'),
        (replace("  traps:", "  torch: !=2.0\n  traps:"), 'in quotes: "!=2.0"'),
        (replace("  traps:", "  needs: {torch: >=2.0}\n  traps:"), 'in quotes: ">=2.0"'),
        (replace("Take the mean.", "`mean()` it."), 'in quotes: "`mean()` it."'),
        (replace("Take the mean.", "Do this: mean."), 'in quotes: "Do this: mean."'),
        (replace(MESSAGE, "Hint: take the mean"), "put a text in quotes"),
        (replace("  traps:", "  clues: trainer.py\n  traps:"), "with `- `"),
        (replace("  traps:", "\ttraps:"), "not tabs"),
        (replace("remedy: Take the mean.", "remedy:"), "$.causes[0].remedy"),
        (replace("fixed.py", "gone.py"), "`unreduced/gone.py` is missing"),
        (replace("unreduced/fixed.py", "../../outside.py"), "leaves the catalog"),
        (replace("unreduced/fixed.py", "/etc/outside.py"), "leaves the catalog"),
        (replace("unreduced/fixed.py", "link.py"), "leaves the catalog"),
        (replace("unreduced/fixed.py", "repro.py"), "take over `python -m repro`"),
        (replace(MESSAGE, "bad argument #1 of two"), "put it in quotes"),
        (replace(MESSAGE, "a {set of things}"), "write {{"),
        (replace(MESSAGE, "'{anything}'"), "no fixed text"),
        (replace("  traps:", "  torch: 2.10\n  traps:"), "'2.10' is not a range"),
        (replace("  traps:", "  clues: [{node: Relu}]\n  traps:"), "in none of the messages"),
        (replace("wrong-values", "other-error"), "needs a `message`"),
    ],
)
def test_a_bad_entry_is_named_with_its_cause(tmp_path, spoil, cause):
    path = write_entry(tmp_path / "catalog") / "entry.yaml"
    for script in (tmp_path / "outside.py", path.with_name("repro.py")):
        script.write_text(FIXED)
    path.with_name("link.py").symlink_to(tmp_path / "outside.py")
    path.write_text(spoil(path.read_text()))
    done = call("list", "--catalog", tmp_path / "catalog")
    assert (done.status, done.out) == (2, "")
    assert str(path) in done.err
    assert cause in done.err


@pytest.mark.parametrize(("context", "status"), [(["step("], 0), (["backward("], 2), ([], 2)])
def test_a_shared_wording_needs_a_context_for_each_entry(tmp_path, context, status):
    write_entry(tmp_path, "first", context=["backward("])
    write_entry(tmp_path, "second", context=context)
    assert call("list", "--catalog", tmp_path).status == status


def test_two_entries_cannot_claim_one_wording(tmp_path):
    write_entry(tmp_path, "first", messages=["element {index} of tensors is odd"])
    write_entry(tmp_path, "second", messages=["element {n}  of tensors is odd."])
    for argv in (["list"], ["show", "first"], ["show", "second"]):
        error = call(*argv, "--catalog", tmp_path).err
        assert "first/entry.yaml" in error
        assert "second/entry.yaml" in error


@pytest.mark.parametrize("name", ["list", "Bad_Name"])
def test_a_folder_with_a_bad_id(tmp_path, name):
    write_entry(tmp_path, name)
    assert f"`{name}`" in call("list", "--catalog", tmp_path).err


def test_a_fault_in_one_entry_does_not_block_another(tmp_path):
    write_entry(tmp_path)
    (tmp_path / "unfinished").mkdir()
    assert call("show", "vector-loss", "--catalog", tmp_path).status == 0
    assert "unfinished/entry.yaml" in call("list", "--catalog", tmp_path).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path, encoding):
    def loaded():
        entry = loading.load(tmp_path).entries["vector-loss"]
        return entry, scripts.current_hash(folder, entry.causes[0], entry.causes[0].fix)

    folder = write_entry(tmp_path, causes={"a": cause()}, summary="Two\nlines, naïve.\n")
    before = loaded()
    for path in (path for path in folder.rglob("*") if path.is_file()):
        saved_as = "utf-8-sig" if path.suffix == ".py" else encoding
        path.write_bytes(codecs.encode(path.read_text().replace("\n", "\r\n"), saved_as))
    assert loaded() == before


def test_a_script_that_python_cannot_read_does_not_verify(tmp_path):
    (write_entry(tmp_path) / "unreduced/fixed.py").write_text(FIXED, encoding="utf-16")
    done = call("verify", "--catalog", tmp_path)
    assert (done.status, "fixed.py: Python cannot read it" in done.err) == (2, True)


def test_the_hash_ignores_comments_but_not_code_or_strings():
    def digest(source):
        return scripts.digest(source, "check")

    assert digest("x = 1  # it's \"one\"\n\n\ny = '#'\n") == digest("x = 1\ny = '#'")
    assert digest("y = '# a'") != digest("y = '# b'")
    assert digest('y = """\n# a\n"""') != digest('y = """\n# b\n"""')
    assert digest("if x:\n    a\n    b") != digest("if x:\n    a\nb")


def test_the_hash_never_changes():
    """Every committed result would go stale. The value is sha256 of `x = 1`, NUL, `check`."""
    assert scripts.digest("x = 1\n", "check\n") == "046cb3374160583b"


@pytest.mark.parametrize(
    ("version", "bounds", "inside"),
    [
        ("2.10.0+cpu", ">=2.9", True),
        ("1.8.0a0+56b43f4", "<1.8", False),
        ("2.5.1", ">=1.5,<=2.5", True),
        ("2.17.0.dev20270101", "==2.17", True),
    ],
)
def test_ranges_go_by_major_and_minor_number(version, bounds, inside):
    assert versions.within(versions.release_of(version), bounds) is inside


@given(st.text("abc:-[]{}&*!|>'\"#? \n\t%@`,1", max_size=40))
def test_any_text_is_read_or_refused(text):
    try:
        document = plain_yaml.load(text.encode())
    except ValueError as error:
        assert str(error)
    else:
        assert isinstance(document, str | list | dict | None)


@given(st.text(min_size=1).filter(str.strip), st.text(), st.text())
def test_a_wording_finds_its_own_text(literal, value, other):
    pattern = literal.replace("{", "{{").replace("}", "}}") + "{part}end"
    assert wording.parse(pattern).found_in(other + literal + value + "end")
    assert not wording.parse(pattern).found_in("end")


def test_an_empty_catalog_does_not_verify(tmp_path):
    done = call("verify", "--catalog", tmp_path)
    assert (done.status, "holds no entry" in done.err) == (2, True)
