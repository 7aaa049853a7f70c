"""An autocast block stays open over a step, so its cached copies of the weights go stale."""

from __future__ import annotations

import ast

from repro.tracing.advice import edits
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph, passes
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Frame, Site


class Id(Ids):
    ENTRY = "autocast-stale-weights"
    AROUND_THE_LOOP = "around-the-loop"


class AutocastCache(Rule):
    def before_backward(self, backward: Backward) -> None:
        for node, used in () if self.found else backward.nodes:
            if used and (update := self._update_since_cast(node)):
                self.add(_note(update, used))
                return

    def _update_since_cast(self, node: graph.Node) -> Site | None:
        """The user's own casts are stamped. Autocast's are made inside another operation."""
        if node.name() != "ToCopyBackward0" or graph.site_of(node):
            return None
        mark, source_node = passes.mark_of(node), graph.children(node)[0]
        if mark is None or type(source_node) is not graph.AccumulateGrad:
            return None
        step = self.training.of(source_node.variable)[1].step
        history = self.recording.writes_to(source_node.variable)
        updates = (step, history.writes[-1].site if history else None)
        return next((site for site in updates if site and site.tick > mark.by.site.tick), None)


def _note(update: Site, used: Site) -> Finding:
    frame, call = _block(update)
    opened = places.place(Role.GRAD_MODE, "autocast is opened here", None, frame)
    stepping = places.place(Role.STEP, "the weights change here", update)
    block = f"the autocast block at {places.line(frame)}" if frame else "the autocast block"
    calls = ast.walk(source.tree(frame)) if frame else ()
    is_alone = sum(isinstance(one, ast.Call) and _is_autocast(one) for one in calls) == 1
    uncached = Choice(
        f"Pass `cache_enabled=False` to {block}, and to every autocast block inside it.",
        "Each forward pass then casts the weights anew.",
        edits=edits.set_keyword(frame, call, "cache_enabled", "False") if is_alone else (),
    )
    narrowed = Choice(
        "Or move it around each forward pass and its loss, so that no block is open at "
        f"{places.line(update)}.",
        "Backward and the step then run outside autocast, as PyTorch recommends.",
    )
    return Finding.of(
        Id.AROUND_THE_LOOP,
        [opened, stepping, places.place(Role.USED, "their old copy is used here", used)],
        opened or stepping,
        seen="A half-precision copy of a weight from before the last update was used again.",
        advice=Advice("The model keeps computing with its old weights.", [uncached, narrowed]),
    )


def _is_autocast(node: ast.AST) -> bool:
    return "autocast" in source.last_name(node).lower()


def _block(update: Site) -> tuple[Frame | None, ast.Call | None]:
    """The outermost `with` or decorator around the update, since that one keeps the cache."""
    for frame in reversed(update.user_frames()):
        around = [n for n in ast.walk(source.scope(frame)) if isinstance(n, ast.With)]
        items = [i.context_expr for n in around if source.covers(n, frame.line) for i in n.items]
        for item in (*getattr(source.scope(frame), "decorator_list", ()), *items):
            if _is_autocast(item):
                is_torchs = isinstance(item, ast.Call) and "accelerator" not in ast.unparse(item)
                call = item if isinstance(item, ast.Call) and is_torchs else None
                return Frame(frame.code, item.lineno), call
    return None, None
