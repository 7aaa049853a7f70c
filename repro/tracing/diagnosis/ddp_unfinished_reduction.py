"""DDP waited in vain for a gradient: a cut, a branch not taken, or a layer nobody calls."""

from __future__ import annotations

import inspect
import re
from types import CodeType

from torch import Tensor, nn

from repro.tracing.advice import cuts as cut_advice
from repro.tracing.advice import edits
from repro.tracing.analysis import cuts
from repro.tracing.analysis.cuts import Blame
from repro.tracing.diagnosis.failure import Failure
from repro.tracing.finding import Advice, Choice, Finding, Ids, Place, Role
from repro.tracing.recording.records import Leaf
from repro.tracing.stack import flow, places, source
from repro.tracing.stack.sites import Site


class Id(Ids):
    ENTRY = "ddp-unfinished-reduction"
    UNUSED_LAYER = "unused-layer"
    BRANCH_DEPENDS_ON_DATA = "branch-depends-on-data"
    CUT_GRAPH = "cut-graph"
    MISSING_LOSS_TERM = "missing-loss-term"
    REPLACED_AFTER_WRAPPING = "replaced-after-wrapping"
    TWO_NETWORKS_ONE_WRAPPER = "two-networks-one-wrapper"


# A trainer builds the wrapper itself, and has its own name for the flag.
_FLAGS = {
    "transformers": "`ddp_find_unused_parameters=True` in `TrainingArguments`",
    "lightning": '`strategy="ddp_find_unused_parameters_true"` in `Trainer`',
    "pytorch_lightning": '`strategy="ddp_find_unused_parameters_true"` in `Trainer`',
    "accelerate": "`find_unused_parameters=True` in Accelerate's `DistributedDataParallelKwargs`",
}


def diagnose(failure: Failure) -> Finding | None:
    wrapper = failure.local("_pre_forward", "self")
    if not isinstance(wrapper, nn.Module) or not failure.recording.passes:
        return None
    if replaced := _replaced(failure, wrapper):
        return replaced
    last = failure.recording.passes[-1]
    leaves = [failure.recording.leaf(weight) for weight in _unused(failure, wrapper, last.leaves)]
    if not leaves:
        return None
    blames, _ = cuts.fewest(failure.recording, leaves, last.site)
    listed = failure.models.listed(blames[0].leaves if blames else leaves)
    if blames and not wrapper.find_unused_parameters:
        finding = _cut(failure, wrapper, blames[0], listed)
    elif wrapper.find_unused_parameters:
        finding = _outputs_unused(leaves[0], listed)
    else:
        finding = _uncut(failure, wrapper, leaves[0], listed)
    ending: list[Place | None] = [
        failure.place(Role.BACKWARD, "backward did not reach it here", last.site),
        failure.raised_place("DDP notices here"),
    ]
    finding.places += filter(None, ending)
    finding.seen = f"No gradient came for {listed}. {finding.seen}".strip()
    finding.parameters = failure.models.names(leaves)
    return finding


def _replaced(failure: Failure, wrapper: nn.Module) -> Finding | None:
    """DDP waits for the parameters that the model had when it was wrapped."""
    wrapped = {id(weight): weight for weight in getattr(wrapper, "_module_parameters", ())}
    now = {id(weight): weight for weight in _not_ignored(wrapper)}
    gone = [failure.recording.leaf(w) for key, w in wrapped.items() if key not in now]
    new = [failure.recording.leaf(w) for key, w in now.items() if key not in wrapped]
    if not (gone and new):
        return None
    built, listed = failure.recording.built(wrapper), failure.models.listed(new)
    replacing = places.place(Role.WRITTEN, "replaced here", gone[0].replaced)
    earlier = Choice(
        f"Put it into the model before {places.line(built)}, and before the optimizer is built.",
        "Its gradients are then averaged over the ranks. With `find_unused_parameters=True` they "
        "would not be.",
    )
    return Finding.of(
        Id.REPLACED_AFTER_WRAPPING,
        [
            places.place(Role.BUILT, "wrapped in DDP here", built),
            replacing,
            failure.raised_place("DDP notices here"),
        ],
        replacing,
        seen="DDP waits for parameters that are no longer in the model.",
        unseen="" if replacing else "The line that replaced them.",
        advice=Advice(f"The model got {listed} after it was wrapped.", [earlier]),
        parameters=failure.models.names(new),
    )


def _not_ignored(wrapper: nn.Module) -> list[Tensor]:
    ignored = getattr(wrapper, "parameters_to_ignore", ())
    return [weight for name, weight in wrapper.module.named_parameters() if name not in ignored]


def _unused(failure: Failure, wrapper: nn.Module, reached: int) -> list[Tensor]:
    weights = [weight for weight in _not_ignored(wrapper) if weight.requires_grad]
    if indices := re.search(r"did not receive grad for rank \d+:((?: \d+)+)", failure.message):
        return [weights[int(index)] for index in indices[1].split()]
    return [weight for weight in weights if not failure.recording.leaf(weight).bit & reached]


def _cut(failure: Failure, wrapper: nn.Module, blame: Blame, listed: str) -> Finding:
    shown, at_fault = cuts.places_of(blame.cut, failure.models)
    advice, built = (
        cut_advice.advise(blame, listed, may_be_meant=True),
        failure.recording.built(wrapper),
    )
    turns, seen = _find_unused(built, "Is the cut meant, in some steps only?"), cuts.seen(blame.cut)
    if not cut_advice.is_conditional(blame.cut):
        advice = Advice(advice.summary, [*advice.choices, turns])
        return Finding.of(Id.CUT_GRAPH, shown, at_fault, seen=seen, advice=advice)
    wrapped = places.place(Role.BUILT, "wrapped in DDP here", built)
    return Finding.of(
        Id.TWO_NETWORKS_ONE_WRAPPER,
        [wrapped, *shown],
        wrapped,
        seen=seen,
        inferred="Grad mode depends on a condition, so other steps will train them.",
        advice=Advice(advice.summary, [turns, *advice.choices]),
    )


def _uncut(failure: Failure, wrapper: nn.Module, leaf: Leaf, listed: str) -> Finding:
    passes, built = failure.recording.passes, failure.recording.built(wrapper)
    made = places.place(Role.BUILT, "built here", leaf.made)
    frozen = cut_advice.freeze("Are they never meant to learn?")
    turns = _find_unused(built, "Are they used in some steps, or on some ranks, and not in others?")
    began = passes[-2].site.tick if len(passes) > 1 else 0
    if leaf.last_use and leaf.last_use.tick > began:
        used = failure.place(Role.USED, "used here", leaf.last_use, flow.last_frame(leaf.last_use))
        trained = Choice(
            "Add a term to the loss that uses that result.",
            "They get their gradients.",
            "Should they learn in every step?",
        )
        advice = Advice(f"The result of {listed} never reaches the loss.", [trained, frozen, turns])
        is_returned = flow.is_one_of_several_results(leaf.last_use)
        about = Id.MISSING_LOSS_TERM if is_returned else Id.UNUSED_LAYER
        return Finding.of(about, [made, used], used or made, advice=advice)
    if leaf.last_use or _is_mentioned(failure, leaf):
        wrapped = places.place(Role.BUILT, "wrapped in DDP here", built)
        return Finding.of(
            Id.BRANCH_DEPENDS_ON_DATA,
            [made, wrapped],
            wrapped,
            inferred="The model's code can use them, so other steps or ranks will.",
            advice=Advice(f"This step did not use {listed}.", [turns, frozen]),
        )
    called = Choice("Call them in `forward`.", "They get their gradients.", "Should they learn?")
    return Finding.of(
        Id.UNUSED_LAYER,
        [made],
        made,
        seen="No operation used them on this rank, and no method of the model names them.",
        advice=Advice(f"Nothing calls {listed}.", [frozen, called, turns]),
    )


def _outputs_unused(leaf: Leaf, listed: str) -> Finding:
    """With the flag, DDP goes by the outputs of `forward`, and waits for all behind them."""
    used = places.place(Role.USED, "last used here", leaf.last_use)
    only = Choice(
        "Return from `forward` exactly the tensors that the loss uses, and `detach()` any others.",
        "DDP then waits only for the gradients that come.",
    )
    advice = Advice(f"An output of `forward` depends on {listed}, and the loss does not.", [only])
    unseen = "Which output of `forward` the loss leaves out."
    return Finding.of(Id.ENTRY, [used], None, unseen=unseen, advice=advice)


def _find_unused(built: Site | None, question: str) -> Choice:
    flag = next((text for name, text in _FLAGS.items() if built and built.ran_under(name)), None)
    frame = built.direct_frame() if built else None
    return Choice(
        f"Set {flag}." if flag else f"Pass `find_unused_parameters=True` at {places.line(built)}.",
        "Each step trains the parameters that it used, averaged over the ranks.",
        question,
        edits.set_keyword(frame, source.call(frame), "find_unused_parameters", "True"),
    )


def _is_mentioned(failure: Failure, leaf: Leaf) -> bool:
    """Whether the nearest module that did run names it in a method other than its constructor."""
    for module, name in failure.models.ancestors(leaf.tensor()):
        kinds = (kind for kind in type(module).__mro__ if issubclass(kind, nn.Module))
        own = [kind for kind in kinds if not kind.__module__.startswith("torch.nn")]
        if own and any(_was_used(failure, parameter) for parameter in module.parameters()):
            methods = [m for kind in own for key, m in vars(kind).items() if key != "__init__"]
            codes = (getattr(inspect.unwrap(m), "__code__", None) for m in methods if callable(m))
            return any(_names(code) & {name, "getattr", "children"} for code in codes)
    return False


def _was_used(failure: Failure, parameter: Tensor) -> bool:
    return failure.recording.leaf(parameter).last_use is not None


def _names(code: object) -> set[str]:
    if not isinstance(code, CodeType):
        return set()
    return set(code.co_names).union(*map(_names, code.co_consts))
