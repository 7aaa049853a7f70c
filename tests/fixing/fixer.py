"""Calls `fix` with one server for many programs, which saves importing torch for each."""

from repro.fixing import search
from repro.fixing.judging import comparing
from repro.fixing.outcome import Job, Program
from repro.fixing.trial import preloading
from repro.fixing.trial.runner import Runner
from repro.fixing.trials import Trials

ONE_THREAD = "import torch; torch.set_num_threads(1)"


class Fixer(Runner):
    def __init__(self, *imports):
        super().__init__([ONE_THREAD, *imports, *preloading.ALWAYS])

    def fix(self, path, *arguments, audit=False):
        program = Program(str(path), tuple(map(str, arguments)), audit=audit)
        return search.fix(Trials(self, program, lambda _: None))

    def trained(self, path, edited=None, passes=6):
        return self.run(Job(Program(str(path)), edited or {}, (0, passes - 1)), limit=300)

    def trains_like(self, path, patch, repair, passes=6):
        """Whether each optimizer's first steps use the repair's gradients."""
        got, wanted = self.trained(path, patch.after, passes), self.trained(repair, None, passes)
        assert not wanted.error, wanted.error
        ours, theirs = updates(got), updates(wanted)
        pairs = [
            pair for key in theirs for pair in zip(ours.get(key, ()), theirs[key], strict=False)
        ]
        is_whole = pairs and ours.keys() == theirs.keys() and not got.error
        return bool(is_whole) and not any(comparing.differing(a, b) for a, b in pairs)


def updates(outcome):
    """A program without an optimizer is judged by its last pass."""
    found = {}
    for step in outcome.steps:
        found.setdefault(step.optimizer, []).append(step.gradients)
    return found or {None: [one.gradients for one in outcome.passes[-1:]]}


def added(tried):
    """The lines that an edit brings in."""
    rows = tried.patch.diff().decode().splitlines()
    return [row[1:].strip() for row in rows if row.startswith("+") and not row.startswith("+++")]
