"""Runs `repro run` in a fork of a process that has torch, which takes 0.3 s in place of 4."""

import atexit
import gc
import json
import multiprocessing
import os
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple


class Outcome(NamedTuple):
    status: int
    out: str
    err: str
    findings: list


def prepare():
    """Does once what every child would do. The parent only imports: it runs no backward."""
    import rich.console  # noqa: F401
    import torch
    import torch._dynamo

    import repro.cli.run
    import repro.tracing.audit.auditor
    import repro.tracing.diagnosis.table  # noqa: F401
    from repro.tracing.diagnosis import choosing

    os.environ["GLOO_SOCKET_IFNAME"] = "lo" if sys.platform == "linux" else "lo0"
    torch.set_num_threads(1)
    choosing.matcher(None)
    gc.freeze()


def run(program, *options, arguments=(), around=lambda action: action):
    """`around` wraps the call that the child makes."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        argv = ["run", "--report", str(report), *options, str(program), *arguments]
        status, out, err = _fork(around(lambda: _command(argv)), Path(folder))
        findings = json.loads(report.read_text())["findings"] if report.exists() else None
    return Outcome(status, out, err, findings)


def run_plain(program, arguments=(), around=lambda action: action):
    """The same program with no tracer."""
    from repro.tracing.launch import program as programs

    return call(around(lambda: programs.script(str(program), list(arguments))() or 0))


def call(action):
    """Any function that returns an exit status."""
    with tempfile.TemporaryDirectory() as folder:
        return Outcome(*_fork(action, Path(folder)), None)


def _command(argv):
    from repro.cli.main import main

    return main(argv)


def _fork(action, folder):
    sys.stdout.flush()
    sys.stderr.flush()
    child = os.fork()
    if child == 0:
        os._exit(_as_child(action, folder))
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return status, (folder / "1").read_text(), (folder / "2").read_text()


def _as_child(action, folder):
    import signal
    import threading
    import warnings

    signal.alarm(240)
    for number in (1, 2):
        os.dup2(os.open(folder / str(number), os.O_WRONLY | os.O_CREAT), number)
    sys.stdout, sys.stderr = (open(n, "w", buffering=1, closefd=False) for n in (1, 2))  # noqa: SIM115
    # Undoes what pytest has put in place.
    atexit._clear()
    multiprocessing.set_start_method("fork", force=True)
    threading.excepthook = threading.__excepthook__
    warnings.resetwarnings()
    warnings.simplefilter("ignore", DeprecationWarning)
    warnings._showwarnmsg_impl = lambda w: sys.stderr.write(warnings._formatwarnmsg(w))
    try:
        status = action()
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException:
        traceback.print_exc()
        status = 1
    atexit._run_exitfuncs()
    sys.stdout.flush()
    return status
