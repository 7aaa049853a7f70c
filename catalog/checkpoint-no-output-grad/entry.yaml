# yaml-language-server: $schema=../entry.schema.json
title: No output of a checkpointed block requires a gradient
area: checkpointing
kind: error
messages:
  - "none of output has requires_grad=True, this checkpoint() is not necessary"
summary: |
  During `backward()`, a reentrant checkpoint ran its block again, and none of the outputs required
  a gradient. The forward pass could not notice this, because there the block runs without a graph.
  Either something inside the block cuts the graph, or the block has nothing to differentiate.
causes:
  - id: no-grad-inside-block
    title: A frozen block runs under no_grad, with trained layers before it
    sign: >-
      You use `torch.no_grad()` or `detach()` to freeze a block whose output is not a target, and a
      layer before the block should learn through it.
    remedy: >-
      Freeze the block's weights with `requires_grad_(False)` instead, and remove what cut the
      graph. This is right if no loss, in any step, should train those weights. It is not for a
      GAN's discriminator.
    explanation: |
      To train a prompt, a projector or an adapter in front of a frozen network, the gradient has to
      pass through that network. `no_grad` stops it. Frozen weights let it pass, and get no gradient
      themselves.
    repro: no-grad-inside-block/broken.py
    fix: no-grad-inside-block/fixed.py
    check: no-grad-inside-block/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: no-grad-inside-block/trap_non_reentrant.py
        fails: wrong-values
        harm: >-
          `use_reentrant=False` does not raise here, but the cut remains: only the head learns.
      - script: no-grad-inside-block/trap_call_directly.py
        fails: wrong-values
        harm: >-
          The message says that the checkpoint is not necessary. Without it the error goes, but the
          cut stays, and the projector never learns.
      - script: no-grad-inside-block/trap_not_frozen.py
        fails: wrong-values
        harm: >-
          With only the `no_grad` removed, the block's own weights get gradients too, and an
          optimizer that holds them would change them.
  - id: nothing-to-train
    title: A wholly frozen block is checkpointed with a dummy argument
    sign: >-
      No layer inside the block or before it should learn, and you pass a dummy tensor with
      `requires_grad=True`.
    remedy: >-
      Call the frozen block directly, without `checkpoint`. If its output goes into a reentrant
      checkpoint, call `requires_grad_()` on that output, or [the layers there stop
      learning](../checkpoint-no-input-grad/#frozen-embeddings).
    explanation: |
      A dummy tensor is an old way to keep a reentrant checkpoint from [dropping the gradients of
      its weights](../checkpoint-no-input-grad/). Once those weights are frozen, the dummy makes
      autograd return to a block that has nothing to differentiate. Called directly, such a block
      saves no activations.
    clues: ["dummy"]
    repro: nothing-to-train/broken.py
    fix: nothing-to-train/fixed.py
    check: nothing-to-train/check.py
    needs: {torch: ">=1.11"}
  - id: block-makes-target
    title: The checkpointed block computes a target
    sign: >-
      The block uses `torch.no_grad()` or `detach()` because no gradient should pass through it, as
      with a teacher that computes targets.
    remedy: |
      Call the block directly, unchanged, without `checkpoint`.
      - A later reentrant checkpoint that gets only the block's output then [stops
        learning](../checkpoint-no-input-grad/#frozen-embeddings).
      - If the block uses weights that you train, under autocast before PyTorch 2.11, [clear the
        autocast cache](../no-grad-fn/#autocast-cache) right after it. Otherwise those weights can
        get no gradient.
    explanation: |
      The block's input requires a gradient, so the reentrant checkpoint puts its output into the
      graph, although you cut it inside. Called directly, the block returns a constant.
    repro: block-makes-target/broken.py
    fix: block-makes-target/fixed.py
    check: block-makes-target/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: block-makes-target/trap_frozen_weights.py
        fails: wrong-values
        harm: >-
          With frozen weights in place of `no_grad`, the gradient passes through the teacher. The
          encoder then also learns to move the targets toward the predictions.
see_also: [checkpoint-no-input-grad]
sources:
  - https://github.com/facebookresearch/fairscale/pull/787
