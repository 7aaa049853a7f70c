# yaml-language-server: $schema=../entry.schema.json
title: A non-reentrant checkpoint hides an in-place error
area: checkpointing
kind: silent
symptoms:
  - "Gradients disagree with finite differences"
  - "It trains, but worse than it should"
  - "The in-place error went away with use_reentrant=False, and comes back without checkpointing."
summary: |
  A checkpointed block overwrites a tensor that its backward pass needs. Without checkpointing,
  `backward()` raises the [in-place error](../modified-inplace/). With `use_reentrant=False`,
  autograd does not make that check for the tensors that the block computes. The loss is right, but
  the gradient can come from the overwritten values.

  To test for it, run one forward and backward pass in training mode with checkpointing and
  activation offloading off. A tiny batch is enough.
causes:
  - id: write-inside-block
    title: The block changes an activation in place
    sign: >-
      The model runs with `use_reentrant=False`, but with checkpointing off, a write inside the
      block makes `backward()` say that a variable "has been modified by an inplace operation".
    remedy: |
      Make that write out of place: `hidden = hidden + features` for `hidden += features`.
      - This is right if the write is outside `no_grad`, and later code reads the result only
        through the name that you assign. For other writes, see the [in-place
        error](../modified-inplace/).
    explanation: |
      ReLU saves its output, and passes the gradient on where that output is positive. The
      recomputation repeats the `+=` on the saved output, so the gradient passes in the wrong
      places.

      From PyTorch 2.1 on, the recomputation stops once it has all the saved tensors. So the fault
      can stay hidden until you add a layer to the block after the `+=`.
    repro: write-inside-block/broken.py
    fix: write-inside-block/fixed.py
    check: write-inside-block/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: write-inside-block/trap_relu_not_inplace.py
        fails: wrong-values
        harm: >-
          With `inplace=False` the ReLU still saves its output, and the `+=` still overwrites it.
      - script: write-inside-block/trap_reentrant.py
        fails: other-error
        message: "modified by an inplace operation"
        harm: >-
          With `use_reentrant=True` the same write gives an error. That shows the fault, and does
          not mend it.
see_also: [modified-inplace, saved-tensor-overwritten, checkpoint-stale-closure]
