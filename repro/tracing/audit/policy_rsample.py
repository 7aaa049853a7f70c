"""A policy gradient takes `log_prob` of an `rsample()`, so the mean's gradient cancels."""

from __future__ import annotations

import ast
from collections import defaultdict

from torch import Tensor

from repro.tracing.advice import edits
from repro.tracing.analysis import saved
from repro.tracing.audit.rule import Backward, Rule
from repro.tracing.finding import Advice, Choice, Finding, Ids, Role
from repro.tracing.recording import graph
from repro.tracing.stack import places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "sample-or-rsample"
    RSAMPLE_IN_POLICY_GRADIENT = "rsample-in-policy-gradient"


_GATHERING = ("Sum", "Neg", "Squeeze", "View", "Stack", "Cat")
Users = dict[graph.Node, list[graph.Node]]


class PolicyRsample(Rule):
    def before_backward(self, backward: Backward) -> None:
        sites = dict(backward.nodes)
        sampling = {node for node, site in sites.items() if _ran_in(site, "rsample")}
        if not sampling or self.found:
            return
        users: Users = defaultdict(list)
        for node in sites:
            for child in graph.children(node):
                users[child].append(node)
        scoring = {node for node, site in sites.items() if _ran_in(site, "log_prob")}
        samples = [node for node in sampling if sampling.isdisjoint(users[node])]
        # In SAC or a VAE, the sample also reaches the loss through another network.
        if all(scoring.issuperset(users[node]) for node in samples):
            site = sites[samples[0]]
            if site and site.own_frame() and _is_rewarded(samples, users, scoring):
                self.add(_note(site, backward.site))


def _ran_in(site: Site | None, method: str) -> bool:
    codes = (code for code, _ in site.stack) if site else ()
    return any(code.co_name == method and "distributions" in code.co_filename for code in codes)


def _is_rewarded(samples: list[graph.Node], users: Users, scoring: set[graph.Node]) -> bool:
    """Whether constants of many sizes weigh it. An entropy bonus has one, and a mask two."""
    weights: set[float] = set()
    stack, seen = [user for node in samples for user in users[node]], set()
    while stack:
        node = stack.pop()
        kind = node.name().partition("Backward")[0]
        if node in seen:
            continue
        seen.add(node)
        if node in scoring or kind in _GATHERING:
            stack += users[node]
        elif kind == "Mul" and len(graph.children(node)) == 1:
            weights.update(x for factor in saved.readable(node) for x in _some(factor))
    return len(weights) > 2


def _some(factor: Tensor) -> list[float]:
    return list(factor.detach().flatten()[:64].tolist())


def _note(site: Site, backward: Site) -> Finding:
    frame = site.user_frame()
    called = getattr(source.call(frame), "func", None)
    made = edits.Edits()
    if frame and isinstance(called, ast.Attribute) and called.attr == "rsample":
        made = edits.replace(frame, called, f"{edits.code(frame, called.value)}.sample")
    choice = Choice(
        f"Call `sample()` in place of `rsample()` at {places.line(site)}.",
        "The actions stay the same, and the loss gives the policy gradient.",
        edits=made,
    )
    sampled = places.place(Role.MADE, "sampled with a graph here", site)
    summary = "The gradient through the sample cancels the one through `log_prob`."
    return Finding.of(
        Id.RSAMPLE_IN_POLICY_GRADIENT,
        [sampled, places.place(Role.BACKWARD, "trained on here", backward)],
        sampled,
        seen="The sample reaches the loss only through `log_prob`, weighted by constants.",
        inferred="Those constants are rewards.",
        advice=Advice(summary, [choice]),
    )
