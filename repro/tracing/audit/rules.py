"""Every rule. Of two that blame one line, the earlier speaks."""

from __future__ import annotations

from repro.tracing.audit.autocast_cache import AutocastCache
from repro.tracing.audit.backward_not_called import BackwardNotCalled
from repro.tracing.audit.broadcast_loss import BroadcastLoss
from repro.tracing.audit.clipping_idle import ClippingIdle
from repro.tracing.audit.clipping_scaled import ClippingScaled
from repro.tracing.audit.constant_term import ConstantTerm
from repro.tracing.audit.custom_gradient import CustomGradient
from repro.tracing.audit.ddp_not_averaged import DdpNotAveraged
from repro.tracing.audit.double_softmax import DoubleSoftmax
from repro.tracing.audit.float16_underflow import Float16Underflow
from repro.tracing.audit.frozen_statistics import FrozenStatistics
from repro.tracing.audit.frozen_weights import FrozenWeights
from repro.tracing.audit.kept_graphs import KeptGraphs
from repro.tracing.audit.nan_gradient import NanGradient
from repro.tracing.audit.not_in_optimizer import NotInOptimizer
from repro.tracing.audit.nothing_trainable import NothingTrainable
from repro.tracing.audit.overwritten import Overwritten
from repro.tracing.audit.policy_rsample import PolicyRsample
from repro.tracing.audit.repeated_hook import RepeatedHook
from repro.tracing.audit.rule import Rule
from repro.tracing.audit.stale_closure import StaleClosure
from repro.tracing.audit.weights_unchanged import WeightsUnchanged
from repro.tracing.audit.without_gradient import WithoutGradient
from repro.tracing.audit.zero_grad import ZeroGrad
from repro.tracing.audit.zero_gradient import ZeroGradient

RULES: tuple[type[Rule], ...] = (
    NanGradient,
    NothingTrainable,
    ZeroGrad,
    AutocastCache,
    DdpNotAveraged,
    BroadcastLoss,
    DoubleSoftmax,
    BackwardNotCalled,
    CustomGradient,
    Overwritten,
    StaleClosure,
    NotInOptimizer,
    WithoutGradient,
    ConstantTerm,
    PolicyRsample,
    ZeroGradient,
    Float16Underflow,
    FrozenWeights,
    FrozenStatistics,
    ClippingScaled,
    ClippingIdle,
    RepeatedHook,
    KeptGraphs,
    WeightsUnchanged,
)
