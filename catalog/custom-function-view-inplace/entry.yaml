# yaml-language-server: $schema=../entry.schema.json
title: In-place operation on the output of a backward hook or custom Function
area: in-place
kind: error
messages:
  - "Output {output} of {node} is a view and is being modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function."
  - "Output {output} of {node} is a view and its base or another view of its base has been modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function."
  - "A view was created in no_grad mode and is being modified inplace with grad mode enabled. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function."
  - "A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function."
  - "Output {output} of {node} is a view and is being modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can remove this warning by cloning the output of the custom Function."
  - "Output {output} of {node} is a view and is being modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is deprecated and will be forbidden starting version 1.6. You can remove this warning by cloning the output of the custom Function."
  - "Output {output} of {node} is a view and its base or another view of its base has been modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is deprecated and will be forbidden starting version 1.6. You can remove this warning by cloning the output of the custom Function."
  - "Output {output} of BackwardHookFunctionBackward is a view and is being modified inplace."
summary: |
  A custom `Function` returned a view, such as its own input, and that memory was then changed in
  place. You may have written no `Function` yourself: `register_full_backward_hook` puts one around
  the module, and `DataParallel` scatters its inputs with one. After a write, autograd would rebuild
  the view's history straight from the tensor that it views. That would drop the custom `backward`,
  or your hook, from the graph.
causes:
  - id: full-backward-hook
    title: A module with a full backward hook is followed by an in-place ReLU or `+=`
    sign: The message names `BackwardHookFunction`.
    remedy: |
      Replace your hook with a forward hook that returns a clone of the output. If the clone
      requires grad, pass your gradient code to its `register_hook(...)`. That code now gets the
      gradient itself, so drop the `[0]`.
      - The module must return one tensor, and your hook must only read `grad_output[0]`.
      - Register the forward hook last, but before any hook that keeps the output for the loss.
    explanation: |
      Tools such as Grad-CAM hook the layers of a stock network, and stock networks often use
      `nn.ReLU(inplace=True)` and `out += identity`. A hook on a tensor needs no `Function`. It is
      registered before the write, so it gets the gradient with respect to the module's output.

      The clone matters when the output is a view: a hook on a view can be lost, without an error,
      when the view is written to.
    clues: [{node: "BackwardHookFunction*"}, "BackwardHookFunction", "shap/", "captum/", "opacus/"]
    needs: {torch: ">=1.8"}
    proves: values
    repro: full-backward-hook/broken.py
    fix: full-backward-hook/fixed.py
    check: full-backward-hook/check.py
    alternatives:
      - script: full-backward-hook/fixed_out_of_place.py
        when: the hook belongs to a library, or needs `grad_input`
        remedy: >-
          Set `inplace=False` on the layers, and write `out = out + x` for `out += x`. Keep this
          only if the model without hooks gives the same output as before.
    traps:
      - script: full-backward-hook/trap_only_the_relu.py
        fails: same-error
        harm: >-
          Switching off `inplace` in the activations leaves the residual `+=`, which is a write too.
      - script: full-backward-hook/trap_activation_hook_last.py
        fails: wrong-values
        harm: >-
          A later forward hook gets the clone. If it keeps that as the activation, the in-place
          operations overwrite it.
  - id: returned-input
    title: Your Function returns its input unchanged
    sign: >-
      The tensor comes from a custom `Function` that you call in each forward pass, whose `forward`
      ends in `return x` or returns a view, such as `x.view_as(x)`.
    remedy: |
      Add `.clone()` to what `forward` returns, as in `return x.clone()`.
      - `forward` must not also save that tensor for `backward`, or second derivatives can be wrong
        with no error.
      - A write to the result then no longer changes the input.
    explanation: |
      Gradient reversal and gradient scaling do nothing in `forward`. Both `return x` and
      `return x.view_as(x)` give a view, so an in-place layer right after the `Function` fails. A
      clone has memory of its own.
    clues: [{node: "*"}, "created in no_grad mode", "parallel/data_parallel.py"]
    torch: ">=1.5"
    repro: returned-input/broken.py
    fix: returned-input/fixed.py
    check: returned-input/check.py
    alternatives:
      - script: returned-input/fixed_clone_output.py
        when: >-
          `forward` saves the tensor that it returns, or you cannot edit the `Function`
        remedy: >-
          Clone its output right away, before any write, and use the clone from there on. A write to
          the clone does not change the input.
    traps:
      - script: returned-input/trap_detach.py
        fails: wrong-values
        harm: Detaching the output removes the reversed gradient, so the encoder gets none.
  - id: quantized-layer
    title: The output of a 4-bit or 8-bit layer is changed in place
    sign: The message names `MatMul4Bit` or `MatMul8bit`.
    remedy: >-
      Clone the layer's output before the write, and use the clone from there on.
    explanation: |
      The layers of bitsandbytes are custom `Function`s that can return a view. So model code that
      works with `nn.Linear` can fail once the model is quantized. A clone has memory of its own,
      and keeps the dtype.
    clues: [{node: "MatMul4Bit*"}, {node: "MatMul8bit*"}, "MatMul4Bit", "MatMul8bit", "bitsandbytes"]
    needs: {packages: [transformers, accelerate, peft, bitsandbytes]}
    devices: [cpu]
    repro: quantized-layer/broken.py
    fix: quantized-layer/fixed.py
    check: quantized-layer/check.py
  - id: fused-loss
    title: A fused loss, such as unsloth's, is scaled in place
    sign: The traceback ends at a line such as `loss *= ...` or `loss /= ...`.
    remedy: |
      Clone the loss right after the fused loss returns it, before anything scales it.
      - The fused loss's `backward` must [multiply by the incoming
        gradient](../wrong-custom-gradient/#grad-output-ignored), or the gradients silently stay
        unscaled. In older versions of `unsloth_zoo` it does not.
    explanation: |
      The loss comes from a custom `Function` that returns a view. The script has a small one of its
      own, and does not run unsloth. The line that writes can be a library's: some releases of
      `Trainer` scale the loss in place.
    clues: [{node: "*Loss*"}, "UnslothFusedLoss", "loss *=", "loss /="]
    torch: ">=1.5"
    repro: fused-loss/broken.py
    fix: fused-loss/fixed.py
    check: fused-loss/check.py
    traps:
      - script: fused-loss/trap_no_scaling.py
        fails: wrong-values
        harm: Deleting the line ends the error, and leaves every gradient at the wrong scale.
see_also: [multi-view-inplace, no-grad-view-inplace, modified-inplace]
sources:
  - https://github.com/pytorch/pytorch/issues/61519
  - https://github.com/jacobgil/pytorch-grad-cam/pull/183
  - https://github.com/shap/shap/issues/3565
  - https://github.com/ccarliu/m3ae/issues/15
  - https://github.com/huggingface/transformers/pull/26454
  - https://github.com/unslothai/unsloth/issues/3452
  - https://github.com/unslothai/unsloth-zoo/blob/002a0c99f6f3c15307c1dc7be156ff1293c753c9/unsloth_zoo/fused_losses/cross_entropy_loss.py
