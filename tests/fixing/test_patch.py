import subprocess

import pytest

from repro.catalog.errors import InputError
from repro.fixing.patch import Patch
from repro.tracing.finding import Edit

SOURCES = {
    "Windows line ends": ("# é\r\nif x:\r\n\ty += 1  # z\r\n", "utf-8"),
    "a byte order mark": ("# é\nif x:\n\ty += 1  # z\n", "utf-8-sig"),
    "Latin-1": ("# coding: latin-1 é\nif x:\n\ty += 1  # z\n", "latin-1"),
    "a form feed and no last newline": ("#\f\nif x:\n\ty += 1  # z", "utf-8"),
}


def edited(path, *span):
    return Patch.read([str(path)]).with_edits([Edit(str(path), *span)])


@pytest.mark.parametrize(("text", "encoding"), SOURCES.values(), ids=SOURCES)
def test_git_apply_and_apply_give_the_same_bytes_and_keep_the_rest(write, text, encoding):
    path = write("", "my models/né.py")
    path.write_bytes(text.encode(encoding))
    path.chmod(0o750)
    patch = edited(path, 3, 1, 3, 7, "a = 1\n\ty = y + a")
    ending = "\r\n" if "\r" in text else "\n"
    wanted = text.replace("y += 1", f"a = 1{ending}\ty = y + a").encode(encoding)
    subprocess.run(["git", "apply"], input=b"proved: words\n\n" + patch.diff(), check=True)
    assert path.read_bytes() == wanted
    path.write_bytes(text.encode(encoding))
    path.chmod(0o750)
    patch.write()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (wanted, 0o750)


def test_a_comment_inside_what_is_replaced_is_kept(write):
    path = write("if x:\n    y = f(  # why\n        1)\n", prelude=False)
    after = edited(path, 2, 8, 3, 10, "2").after[str(path)]
    assert after == b"if x:\n    # why\n    y = 2\n"


def test_a_file_that_has_changed_since_is_not_written(write):
    path = write("y = 1\n", prelude=False)
    patch = edited(path, 1, 4, 1, 5, "2")
    path.write_text("y = 1  # mine\n")
    with pytest.raises(InputError, match="has changed since"):
        patch.write()
    assert path.read_text() == "y = 1  # mine\n"


def test_an_installed_file_takes_no_edit_wherever_it_lies(write, tmp_path):
    write("lib/a.py,sha256=0,6\n", "target/lib-1.dist-info/RECORD", prelude=False)
    paths = [write("y = 1\n", name, False) for name in ("target/lib/a.py", "site-packages/b.py")]
    (link := tmp_path / "link.py").symlink_to(paths[1])
    assert [edited(path, 1, 4, 1, 5, "2") for path in (*paths, link)] == [None] * 3
    assert edited(write("y = 1\n", "target/mine.py", False), 1, 4, 1, 5, "2")
