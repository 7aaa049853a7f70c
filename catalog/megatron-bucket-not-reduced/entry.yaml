# yaml-language-server: $schema=../entry.schema.json
title: Megatron's overlapped reduction waits for gradients that do not come
area: sharding
kind: error
messages:
  - >-
    Communication call has not been issued for this bucket ({ready}/{all} params have grad
    available)
  - "Cannot set grad twice"
  - "Should not have multiple communication calls outstanding at once"
  - "param.grad being None is not safe when overlap_grad_reduce is True"
  - "assert len(self.per_param_grad_ready_counts) == len(self.params)"
summary: |
  With `overlap_grad_reduce`, Megatron starts to average a bucket of gradients as soon as all its
  parameters have reported theirs. In this step a parameter did not report, or reported another
  number of times than Megatron expects.
causes:
  - id: layer-skipped
    title: A trainable layer is not used in some steps
    sign: >-
      `forward` skips a trainable layer for some batches.
    remedy: Turn `overlap_grad_reduce` off.
    explanation: |
      Megatron then averages all buckets after the backward pass, with zeros for the unused
      parameters. Communication no longer overlaps with computation, which costs speed.
    repro: layer-skipped/broken.py
    fix: layer-skipped/fixed.py
    check: layer-skipped/check.py
    proves: values
    needs: {packages: [megatron-core]}
    devices: [cpu]
see_also: [ddp-unfinished-reduction, ranks-use-different-layers]
sources:
  - https://github.com/NVIDIA/Megatron-LM/issues/1150
  - https://github.com/NVIDIA/Megatron-LM/issues/2297
  - https://github.com/AMD-AGI/Primus/pull/1055
