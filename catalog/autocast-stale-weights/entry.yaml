# yaml-language-server: $schema=../entry.schema.json
title: Autocast keeps using the weights from before the optimizer's step
area: mixed-precision
kind: silent
symptoms:
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - "Under autocast the weights change with every step, but the model's output stays the same."
summary: |
  An autocast block is still open when `optimizer.step()` runs. When autocast casts a trainable
  float32 weight to half precision, it keeps that copy until the outermost autocast block ends. The
  optimizer updates the float32 weights, but later forward passes and their gradients still use the
  old copies.

  The weights drift all the while, so do not continue from weights that this loop has trained.
causes:
  - id: around-the-loop
    title: The autocast block is around the whole training loop
    sign: >-
      A `with torch.autocast(...)` block or decorator contains your training loop, with its
      `optimizer.step()`.
    remedy: >-
      Move the autocast block, with its arguments, into the loop. Put it around each forward pass
      and its loss, so that no block is open during `optimizer.step()`. Give a pass without
      gradients, as for a target, [a separate block](../no-grad-fn/#autocast-cache).
    explanation: |
      The block then ends in every iteration, and the next forward pass copies the updated weights.
      Look in the callers too: the outer block can be around the call of your training function.
      Even one with `enabled=False` keeps the copies of an enabled block inside it.
    needs: {torch: ">=1.10"}
    proves: values
    repro: around-the-loop/broken.py
    fix: around-the-loop/fixed.py
    check: around-the-loop/check.py
    alternatives:
      - script: around-the-loop/fixed_no_cache.py
        when: the block has to stay around the loop
        remedy: >-
          Pass `cache_enabled=False` to it, and to every autocast block inside it. Put `backward()`
          and `step()` in an inner block with `enabled=False`, or gradients of the model's float32
          parts can be computed in half precision.
    traps:
      - script: around-the-loop/trap_inner_block.py
        fails: wrong-values
        harm: >-
          Adding a block inside the loop is not enough. The copies are kept until the outer block
          ends.
see_also: [nothing-trainable, float16-gradient-underflow]
