# yaml-language-server: $schema=../entry.schema.json
title: Small gradients vanish in float16
area: mixed-precision
kind: silent
symptoms:
  - "A gradient is exactly zero"
  - "The loss does not go down"
  - "It trains, but worse than it should"
  - "The model trains in float32, but under autocast with float16 the gradients are zero."
summary: |
  The backward pass of a float16 operation runs in float16 too, and that type has no positive number
  below about 6e-8. Much smaller gradients become zero on the way, although the weights and their
  `.grad` are float32. This can happen when the loss is a mean over millions of elements, or has a
  small weight.
causes:
  - id: no-loss-scaling
    title: float16 autocast is used without a GradScaler
    sign: >-
      You use float16 autocast with no `GradScaler`, and gradients that are zero are not zero on the
      same batch without autocast.
    remedy: |
      Create a `torch.amp.GradScaler` for your device type before the loop. Call each `backward()`
      on `scaler.scale(loss)`, step each optimizer with `scaler.step(optimizer)`, and call
      `scaler.update()` once all have stepped.
      - This alone is wrong if you clip, change or read gradients yourself, because they are now
        scaled.
      - Your optimizers must all step in the same iterations and share no parameter.
      - No custom `Function` may add a gradient of its own, as some mixture-of-experts layers do for
        an auxiliary loss. The scaler silently makes that gradient too small.
    explanation: |
      The scaler multiplies the loss by a large factor, so that every gradient on the way is that
      much larger. It divides the float32 results by that factor before the step. In the script, a
      small weight on the loss stands for a mean over a large batch of images.

      A gradient that a custom `Function` adds by itself is divided too, although it was never
      multiplied.
    needs: {torch: ">=2.3"}
    repro: no-loss-scaling/broken.py
    fix: no-loss-scaling/fixed.py
    check: no-loss-scaling/check.py
    alternatives:
      - script: no-loss-scaling/fixed_clipping.py
        when: you clip, change or read the gradients before the step
        remedy: |
          Use a `GradScaler`, with `scaler.scale(loss)`, `scaler.step(optimizer)` and
          `scaler.update()`. Call `scaler.unscale_(optimizer)` once, after the last `backward()` and
          any all-reduce, and before you use that optimizer's gradients.
          - Other gradients, and all that a hook sees during `backward()`, stay scaled. Do not scale
            a second `backward()` that continues from them, as in a gradient cache.
          - One clip over several optimizers [also needs a test of the
            norm](../clipping-scaled-gradients/#several-optimizers). Without it, an overflow can
            make weights NaN.
          - Your optimizers must all step in the same iterations and share no parameter.
          - No custom `Function` may add a gradient of its own, as some mixture-of-experts layers do
            for an auxiliary loss. The scaler silently makes that gradient too small.
      - script: no-loss-scaling/fixed_bfloat16.py
        when: your device supports bfloat16
        remedy: >-
          Pass `dtype=torch.bfloat16` to autocast, and leave the weights in float32. bfloat16 has
          about the range of float32, so it needs no scaler.
    traps:
      - script: no-loss-scaling/trap_scale_afterwards.py
        fails: wrong-values
        harm: >-
          The gradient was lost during `backward()`, and multiplying zero does not bring it back.
see_also: [clipping-scaled-gradients, zero-gradient, unscale-fp16-gradients]
