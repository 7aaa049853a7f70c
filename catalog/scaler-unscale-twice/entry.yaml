# yaml-language-server: $schema=../entry.schema.json
title: unscale_() is called twice for one step
area: mixed-precision
kind: error
messages:
  - "unscale_() has already been called on this optimizer since the last update()."
summary: |
  `scaler.unscale_(optimizer)` ran a second time before `scaler.update()`. It divides the gradients
  by the loss scale in place, so a second call would divide them twice. You may not see the call in
  your code: Accelerate's `clip_grad_norm_` makes it for you.
causes:
  - id: clipping-every-micro-batch
    title: Gradients are unscaled and clipped on every micro-batch of an accumulation
    sign: You accumulate gradients, and your own `scaler.unscale_()` runs after every micro-batch.
    remedy: |
      Move `unscale_()` under the same condition as `scaler.step()`, before the step and after any
      all-reduce. Move the clipping with it, and any other code that needs the unscaled gradients.
      - This is wrong if you clip each micro-batch on purpose, as for differential privacy. Only
        their sum is then clipped, with no error.
      - This is not enough if [one clip covers several
        optimizers](../clipping-scaled-gradients/#several-optimizers). That clip spreads a NaN from
        one optimizer's gradients to all the others.
    explanation: |
      It fails on the second micro-batch. The gradients have to stay scaled until the last
      micro-batch has been added, and ordinary clipping limits the norm of that sum.
    clues: ["accumul"]
    needs: {torch: ">=2.3"}
    proves: values
    repro: clipping-every-micro-batch/broken.py
    fix: clipping-every-micro-batch/fixed.py
    check: clipping-every-micro-batch/check.py
    traps:
      - script: clipping-every-micro-batch/trap_remove_unscale.py
        fails: wrong-values
        harm: >-
          Without `unscale_()` the limit is applied to the scaled gradients, which `scaler.step`
          then divides by the scale. SGD almost stops, with no error.
  - id: accelerate-every-micro-batch
    title: accelerator.clip_grad_norm_ runs on every micro-batch
    sign: >-
      You use `accelerator.accumulate` with one optimizer, and `accelerator.clip_grad_norm_` is not
      under `if accelerator.sync_gradients:`.
    remedy: |
      Put the clipping under `if accelerator.sync_gradients:`.
      - This is wrong if you clip each micro-batch on purpose, as for differential privacy. Only
        their sum is then clipped, with no error.
    explanation: |
      Inside `accumulate`, Accelerate skips `optimizer.step()` until the last micro-batch, but it
      does not skip the clipping. `sync_gradients` is true on the micro-batch that steps. With two
      optimizers the error goes too, but the second one's gradients are divided by the scale twice.
    clues: ["accelerate/accelerator.py", "accumul"]
    needs: {packages: [accelerate]}
    devices: [cpu]
    proves: values
    repro: accelerate-every-micro-batch/broken.py
    fix: accelerate-every-micro-batch/fixed.py
    check: accelerate-every-micro-batch/check.py
    traps:
      - script: accelerate-every-micro-batch/trap_torch_clip.py
        fails: wrong-values
        harm: >-
          PyTorch's own function does not unscale, so it [clips the scaled
          gradients](../clipping-scaled-gradients/). SGD almost stops, with no error.
  - id: step-skipped-after-unscale
    title: A bad batch is skipped after unscale_(), without update()
    sign: >-
      You throw away a bad batch with a `continue` between `scaler.unscale_()` and
      `scaler.update()`, and the error comes right after such a batch.
    remedy: >-
      Call `scaler.update()` and each optimizer's `zero_grad()` just before the `continue`.
    explanation: |
      The scaler remembers that it has unscaled this optimizer until `update()` runs, so the next
      iteration fails. An overflow now and then is normal in float16, and `update()` is also what
      lowers the scale after one.
    needs: {torch: ">=2.3"}
    proves: values
    repro: step-skipped-after-unscale/broken.py
    fix: step-skipped-after-unscale/fixed.py
    check: step-skipped-after-unscale/check.py
  - id: clipping-in-two-places
    title: Two groups of parameters are clipped, each with its own unscale_()
    sign: Your code calls `scaler.unscale_()` twice with the same optimizer after one `backward()`.
    remedy: Call `unscale_()` once for each optimizer, then clip each group.
    explanation: |
      `unscale_()` covers every parameter of the optimizer, not only the group that you are about to
      clip.
    needs: {torch: ">=2.3"}
    proves: values
    repro: clipping-in-two-places/broken.py
    fix: clipping-in-two-places/fixed.py
    check: clipping-in-two-places/check.py
  - id: accelerate-two-groups
    title: accelerator.clip_grad_norm_ is called for two groups of parameters
    sign: >-
      You have one optimizer and no FSDP, and call `accelerator.clip_grad_norm_` twice before its
      `step()`.
    remedy: >-
      Keep the first call, and clip the other groups after it with `torch.nn.utils.clip_grad_norm_`.
    explanation: |
      The first call has already unscaled the gradients of all parameters. This was run in one
      process, with no sharding. With two optimizers the error goes too, but the second one's
      gradients are divided by the scale twice, and SGD almost stops.
    clues: ["accelerate/accelerator.py"]
    needs: {packages: [accelerate]}
    devices: [cpu]
    proves: values
    repro: accelerate-two-groups/broken.py
    fix: accelerate-two-groups/fixed.py
    check: accelerate-two-groups/check.py
see_also: [scaler-missing-update]
sources:
  - https://github.com/huggingface/accelerate/issues/641
  - https://github.com/huggingface/transformers/issues/23935
