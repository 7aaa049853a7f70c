# yaml-language-server: $schema=../entry.schema.json
title: Megatron finds NaN or inf in a rank's gradients
area: sharding
kind: error
messages:
  - >-
    Unexpected result {value} (message='found NaN in local grad norm for bucket #{bucket} in
    backward pass before data-parallel communication collective')
  - >-
    found NaN in local grad norm for bucket #{bucket} in backward pass before data-parallel
    communication collective
  - >-
    found Inf in local grad norm for bucket #{bucket} in backward pass before data-parallel
    communication collective
  - >-
    found NaN in local grad norm in backward pass before data-parallel communication collective.
    Device: {device}, node: {node}
summary: |
  Before it averages gradients over the ranks, Megatron checks the norm of each rank's own. That of
  the rank in the message is not finite, so it stops before all ranks' weights are spoilt. The
  causes below are two of [many that give a NaN gradient](../nan-gradient/).
causes:
  - id: no-labels
    title: A micro-batch has no unmasked token
    sign: >-
      A micro-batch of that rank has a NaN loss, and its `loss_mask` sums to 0.
    remedy: >-
      Add `.clamp(min=1)` to the sum of `loss_mask` that you divide by, and leave the sum itself as
      it is. This is right only if the mask holds nothing but zeros and ones.
    explanation: |
      Here the loss is 0 divided by 0, as when a long prompt is cut before the answer begins. With
      the clamp, that loss is 0 and adds nothing to the gradient.
    repro: no-labels/broken.py
    fix: no-labels/fixed.py
    check: no-labels/check.py
    proves: values
    needs: {packages: [megatron-core]}
    devices: [cpu]
    traps:
      - script: no-labels/trap_no_check.py
        fails: wrong-values
        harm: The error goes and the NaN stays in the gradients.
  - id: masked-too-late
    title: A ratio overflows at a padded token, and is masked afterwards
    sign: The `exp` of a difference of log-probabilities holds inf where the mask is 0.
    remedy: >-
      Where the mask is 0, set the difference to 0 with `masked_fill`, before you take its `exp`.
      Keep the mask on the loss too.
    explanation: |
      Padded tokens can have any log-probability, and inf times a mask of 0 is NaN, in the loss and
      in the gradient.
    repro: masked-too-late/broken.py
    fix: masked-too-late/fixed.py
    check: masked-too-late/check.py
    proves: values
    needs: {packages: [megatron-core]}
    devices: [cpu]
see_also: [nan-gradient, anomaly-nan]
sources:
  - https://github.com/NVIDIA/Megatron-LM/issues/780
  - https://github.com/modelscope/ms-swift/issues/9791
  - https://github.com/THUDM/slime/issues/795
  - https://github.com/alibaba/Pai-Megatron-Patch/issues/366
