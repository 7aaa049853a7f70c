"""A trial sees its own changes to files, and nobody else does."""

import os
import subprocess
import sys

import pytest
from catalogs import snapshot

from repro.fixing.guard import landlock
from repro.fixing.result import Verdict

RESUMING = """
    import os, sys
    folder = sys.argv[1]
    checkpoint, start = os.path.join(folder, "last.pt"), 0
    if os.path.exists(checkpoint):
        start = torch.load(checkpoint)["step"]
    opt = sgd(a)
    with open(os.path.join(folder, "log.txt"), "w") as log:
        for step in range(start, start + 6):
            torch.save({"step": step + 1}, checkpoint)
            print(step, file=log, flush=True)
            h = a(torch.full((3,), step / 10)).tanh()
            if step == start + 2:
                h += 1
            update(h.sum(), opt)
"""
# Each line prints what the program sees, which must be what it sees with no guard.
HOUSEKEEPING = """
    import glob, os, pathlib, shutil, sqlite3, sys, tempfile
    os.chdir(sys.argv[1])
    def show(): print(sorted((str(p), p.is_file() and p.read_text()) for p in Path().rglob("*")))
    def fails(call, *args):
        try: call(*args)
        except OSError as error: print(type(error).__name__)
    Path = pathlib.Path
    print("more", file=open(os.path.abspath("log.txt"), "a"), flush=True); show()
    Path("link.txt").write_text("through a link"); show()
    fails(open, "log.txt", "x"); fails(os.rmdir, "old"); fails(os.mkdir, "old")
    fails(os.remove, "missing"); fails(open, "missing/file", "w"); fails(os.rename, "no", "log.txt")
    shutil.copytree("old", "new/copy"); shutil.move("old/deep", "moved"); show()
    shutil.rmtree("old"); os.makedirs("old/deep"); show()
    with tempfile.NamedTemporaryFile("w", dir=".", delete=False) as file: file.write("atomic")
    os.replace(file.name, "log.txt"); os.truncate("kept.txt", 2); os.chmod("kept.txt", 0o600)
    show()
    os.remove("link.txt"); os.symlink("log.txt", "link.txt"); os.link("kept.txt", "hard"); show()
    os.chdir("new"); Path("../up").touch(); print(os.path.basename(os.getcwd())); os.chdir("..")
    print(sorted(glob.glob("*/*")), sorted(len(names) for _, _, names in os.walk(".")))
    database = sqlite3.connect("runs.db"); database.execute("create table t (a)"); database.commit()
    print(os.path.getsize("runs.db") > 0)
"""


def lay_out(folder):
    (folder / "old" / "deep").mkdir(parents=True)
    for name in ("log.txt", "kept.txt", "old/a.txt", "old/deep/b.txt"):
        (folder / name).write_text(name)
    (folder / "link.txt").symlink_to(folder / "kept.txt")
    return folder


def state(folder):
    return snapshot(folder), {path: path.lstat().st_mode for path in folder.rglob("*")}


def ended_with(fixer, program, *arguments):
    return fixer.fix(program, *arguments).reason


@pytest.mark.parametrize("has_checkpoint", [False, True])
def test_a_program_that_saves_and_resumes_is_proved_and_leaves_no_trace(
    fixer, write, tmp_path, has_checkpoint
):
    program, folder = write(RESUMING), lay_out(tmp_path / "run")
    if has_checkpoint:
        import torch

        torch.save({"step": 7}, folder / "last.pt")
    before = state(tmp_path)
    assert fixer.fix(program, folder).verdict is Verdict.PROVED
    assert state(tmp_path) == before


def test_files_behave_as_they_do_without_the_guard(fixer, write, tmp_path):
    plain = write(HOUSEKEEPING, "plain.py", prelude=False)
    done = subprocess.run([sys.executable, plain, lay_out(tmp_path / "free")], capture_output=True)
    assert done.returncode == 0, done.stderr
    comparing = f"""
        import contextlib, io, runpy
        with contextlib.redirect_stdout(io.StringIO()) as seen:
            runpy.run_path({str(plain)!r})
        rows = zip(seen.getvalue().split("\\n"), {done.stdout.decode()!r}.split("\\n"), strict=True)
        raise SystemExit(str([pair for pair in rows if pair[0] != pair[1]]))
    """
    program, folder = write(comparing, prelude=False), lay_out(tmp_path / "guarded")
    before = state(tmp_path)
    assert ended_with(fixer, program, folder).endswith("SystemExit: []")
    assert state(tmp_path) == before


@pytest.mark.parametrize(
    "change",
    [
        "import io; io.FileIO('log.txt', 'w')",
        "import posix; posix.remove('log.txt')",
        "import subprocess; subprocess.run(['rm', 'log.txt'], check=True)",
        pytest.param(
            "torch._C.PyTorchFileWriter('log.txt').write_end_of_file()",
            marks=pytest.mark.skipif(not landlock.is_available(), reason="needs Landlock"),
        ),
    ],
)
def test_a_change_that_goes_round_the_overlay_fails(fixer, write, tmp_path, change):
    program = write(change)
    before = state(lay_out(tmp_path))
    assert "Error" in ended_with(fixer, program)
    assert state(tmp_path) == before


def test_without_landlock_files_are_still_safe_and_no_program_is_started(write, tmp_path):
    text = """
        import io, multiprocessing, os, shutil, sys
        from repro.fixing.guard import guarding, landlock
        def spoil(): open("log.txt", "w").close()
        if __name__ == "__main__":
            landlock.restrict = lambda _: False
            guarding.Guard(sys.argv[1] + "/trial", sys.argv[1], {}).install()
            worker = multiprocessing.get_context("spawn").Process(target=spoil)
            worker.start(); worker.join(); shutil.rmtree("old")
            print(worker.exitcode, os.path.getsize("log.txt"))
            for call in (lambda: os.system("rm kept.txt"), lambda: io.FileIO("kept.txt", "w")):
                try: call()
                except PermissionError: print("refused")
    """
    program, folder = write(text, prelude=False), lay_out(tmp_path / "run")
    before = state(folder)
    done = subprocess.run(
        [sys.executable, program, tmp_path / "w"], cwd=folder, capture_output=True
    )
    assert done.stdout.split() == [b"0", b"0", b"refused", b"refused"], done.stderr
    assert state(folder) == before


def test_a_loaders_workers_run_and_are_guarded(fixer, write):
    program = write("""
        class Cached(torch.utils.data.Dataset):
            def __len__(self): return 4
            def __getitem__(self, n):
                torch.save(torch.randn(3), f"{n}.pt")
                return torch.load(f"{n}.pt")
        for x in torch.utils.data.DataLoader(Cached(), num_workers=1):
            h = a(x).tanh()
            h += 1
            h.sum().backward()
    """)
    assert fixer.fix(program).verdict is Verdict.PROVED
    assert os.listdir() == ["train.py"]
