"""`with repro.trace():`."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from repro.tracing.audit.options import Options
from repro.tracing.session import Session

if TYPE_CHECKING:
    from repro.tracing.finding import Finding


class trace:
    """Traces the block, and attaches the line at fault to an autograd error that leaves it.

    When the block ends, it prints the errors that were caught inside it. With `audit` it also
    prints notes on failures that raise nothing, each as soon as it is certain.
    Afterwards `findings` holds what was found, each with `id`, `file` and `line`.
    """

    def __init__(
        self, *, audit: bool = False, catalog: str | os.PathLike[str] | None = None
    ) -> None:
        self.findings: list[Finding] = []
        self._audit = audit
        self._catalog = Path(catalog).absolute() if catalog else None
        self._undo = ExitStack()

    def __enter__(self) -> trace:
        # Under `run` or in a notebook the block joins the tracing that is already on.
        self._is_guest = Session.current is not None
        self._session = Session.current or Session(audit=self._audit, catalog=self._catalog)
        self._auditor = None
        if not self._is_guest:
            self._session.start()
            self._undo.callback(self._session.stop)
        elif self._audit:
            ignore = self._session.options.ignore
            self._auditor = self._session.add_audit(self._undo, Options(ignore=ignore))
        self._session.tell(self._session.caught())  # these are not the block's
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        session = self._session
        with self._undo:
            finding = session.diagnose(error) if isinstance(error, Exception) else None
            others = session.caught()
            if finding and error:
                session.attach(finding, error)
            session.tell(others)
            if self._auditor or not self._is_guest:
                others += session.end_audit(self._auditor, failed=isinstance(error, Exception))
            self.findings = [finding, *others] if finding else others
