"""`pytest --repro`: traces the whole run, and attaches each finding to the test that failed."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Generator
from typing import Any

import pytest

from repro.tracing.launch import shadowing
from repro.tracing.output import text
from repro.tracing.session import Session
from repro.tracing.stack import sites


class Tracing:
    """One session for all the tests, since a fixture may build the model that a test breaks."""

    def __init__(self) -> None:
        self._session = Session.current or Session()
        self._is_guest = Session.current is not None
        if not self._is_guest:
            self._session.start()

    def pytest_unconfigure(self) -> None:
        if not self._is_guest:
            self._session.stop()

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        # pytest puts a test's folder on the path just before it imports the test.
        shadowing.give_up_name([str(collector.path.parent), *sys.path])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> None:
        """The script that started pytest is in no library's folder, and is still not the user's."""
        inner_first = reversed(sites.running_frames(sys._getframe()))
        own = itertools.takewhile(lambda f: not sites.is_users(f.f_code.co_filename), inner_first)
        sites.launched_from(list(own)[-1])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        self._session.forget_calls()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        # First, so that pytest shows the traceback without the tracer's frames.
        error = call.excinfo.value if call.excinfo else None
        finding = self._session.diagnose(error) if isinstance(error, Exception) else None
        findings = [*filter(None, [finding]), *self._session.caught()]
        report = (yield).get_result()
        if report.failed and findings:
            said = "\n".join(text.as_text(one) for one in findings).lstrip("\n")
            if hasattr(report.longrepr, "addsection"):
                report.longrepr.addsection("repro", said)
            else:
                report.sections.append(("repro", said))
