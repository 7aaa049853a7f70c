# yaml-language-server: $schema=../entry.schema.json
title: ZeRO-3 has prefetched a weight that was then not used
area: sharding
kind: error
messages:
  - "{parameter} Cannot partition a param in flight"
  - "still have inflight params {parameters}"
  - "assert param.ds_status == ZeroParamStatus.AVAILABLE, param.ds_summary()"
  - "AssertionError: {{'id': {id}, 'status': 'INFLIGHT', 'numel': {rest}"
  - >-
    tracing error at step {step}: module id: {module}, training: {training} expected the next
    {count} parameters in the parameter fetch queue to be {expected} but got {got}
  - "Invalidate trace cache @ step {step}: expected module {expected}, but got module {got}"
  - "Invalidate trace cache @ step {step} and module {module}: cache has only {count} modules"
summary: |
  DeepSpeed's ZeRO stage 3 records the order in which modules run in forward and backward, and
  starts to gather their weights ahead of time. This pass ran other modules, so a gathering was
  started and never finished.

  "Invalidate trace cache" alone is no error: it says that the order changed and is recorded again.
  If the run hangs after it, see whether [the ranks run different
  modules](../ranks-use-different-layers/).
causes:
  - id: modules-vary
    title: Which modules run differs from one pass to the next
    sign: >-
      Your model skips modules for some inputs or in evaluation, and all ranks skip the same ones.
    remedy: "Set `\"stage3_prefetch_bucket_size\": 0` under `\"zero_optimization\"`."
    explanation: |
      Weights are then no longer gathered ahead of time, which can cost speed.
    repro: modules-vary/broken.py
    fix: modules-vary/fixed.py
    check: modules-vary/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
see_also: [ranks-use-different-layers]
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/5828
  - https://github.com/deepspeedai/DeepSpeed/issues/3068
  - https://github.com/deepspeedai/DeepSpeed/issues/3156
  - https://github.com/deepspeedai/DeepSpeed/issues/4808
  - https://github.com/deepspeedai/DeepSpeed/issues/6870
