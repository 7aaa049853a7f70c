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
                is_shared = any(len(_terms([one], users, scoring)) > 1 for one in samples)
                self.add(_note(site, backward.site, is_shared))


def _ran_in(site: Site | None, method: str) -> bool:
    codes = (code for code, _ in site.stack) if site else ()
    return any(code.co_name == method and "distributions" in code.co_filename for code in codes)


def _terms(samples: list[graph.Node], users: Users, scoring: set[graph.Node]) -> list[graph.Node]:
    """The first operations that do more with `log_prob` than to gather it."""
    terms, stack, seen = [], [user for node in samples for user in users[node]], set()
    while stack:
        node = stack.pop()
        if node in seen:
            continue
        seen.add(node)
        if node in scoring or graph.kind_of(node) in _GATHERING:
            stack += users[node]
        else:
            terms.append(node)
    return terms


def _is_rewarded(samples: list[graph.Node], users: Users, scoring: set[graph.Node]) -> bool:
    """Whether constants of many sizes weigh it. An entropy bonus has one, and a mask two."""
    terms = _terms(samples, users, scoring)
    products = (
        node for node in terms if graph.kind_of(node) == "Mul" and len(graph.children(node)) == 1
    )
    factors = (factor for node in products for factor in saved.readable(node))
    return len({x for factor in factors for x in _some(factor)}) > 2


def _some(factor: Tensor) -> list[float]:
    return list(factor.detach().flatten()[:64].tolist())


def _note(site: Site, backward: Site, is_shared: bool) -> Finding:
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
    if is_shared:  # an entropy bonus learns through the sample
        choice = Choice(
            "Let the rewards weigh a `log_prob(action.detach())` of their own. Keep `rsample()` "
            "for the other terms, such as an entropy bonus.",
            "That term then gives the policy gradient, and the others keep theirs.",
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
