# yaml-language-server: $schema=../entry.schema.json
title: A full backward hook is on a module whose inputs need no gradient
area: hooks
kind: warning
messages:
  - >-
    Full backward hook is firing when gradients are computed with respect to module outputs since
    no inputs require gradients.
  - >-
    Backward hook for Modules where no input requires gradient should always return None or None
    for all gradients.
summary: |
  No positional input of the hooked module requires a gradient, so the hook's `grad_input` holds
  none. A full hook normally waits for those gradients. Here it runs as soon as the gradients of the
  outputs arrive, before the module's own backward pass. `grad_output` is right, but returning a
  gradient from such a hook is an error.
causes:
  - id: first-layer
    title: The hook reads only grad_output, on the first layer
    sign: >-
      Your hook reads only `grad_output` and returns nothing.
    remedy: |
      Use a forward hook that calls `register_hook` on the output tensor, if that tensor requires a
      gradient. Its hook gets one tensor in place of `grad_output[0]`.
      - That tensor is the total gradient, including any part from other outputs that are computed
        from this output.
      - The module must compute a new output tensor in each call, and not return a stored parameter.
    explanation: |
      The warning is harmless for such a hook. It is common on the first layer, on a layer after a
      frozen backbone, and on a module that gets its tensors as keyword arguments. A hook on the
      output tensor does not depend on the inputs.
    repro: first-layer/broken.py
    fix: first-layer/fixed.py
    check: first-layer/check.py
    proves: values
    torch: ">=2.8"
    needs: {torch: ">=2.0"}
    alternatives:
      - script: first-layer/fixed_pre_hook.py
        when: you have PyTorch 2.14 or later
        remedy: >-
          Use `register_full_backward_pre_hook`, whose hook takes only the module and `grad_output`.
        needs: {torch: ">=2.14"}
    traps:
      - script: first-layer/trap_pre_hook.py
        fails: same-error
        torch: ">=2.8,<2.14"
        harm: On these releases a backward pre-hook warns too, although it has no `grad_input`.
  - id: input-gradient-wanted
    title: The hook needs the gradient of the input
    sign: >-
      Your hook reads `grad_input` or returns a gradient.
    remedy: |
      Call `requires_grad_()` on the input before the forward pass. What the hook returns then
      replaces the gradient that this module passes to the input.
      - The input must be floating-point data, not a frozen parameter.
      - You must pass the input by position.
      - What the hook returns does not clip or scale the gradients of the module's weights.
    explanation: |
      Guided backpropagation and saliency code hook the first layer to get the gradient at the
      image. Autograd does not compute a gradient that nothing requires, so the hook finds `None`.
      Once the image requires one, the hook gets it.
    clues: ["should always return None"]
    repro: input-gradient-wanted/broken.py
    fix: input-gradient-wanted/fixed.py
    check: input-gradient-wanted/check.py
    torch: ">=1.9"
    needs: {torch: ">=1.8"}
see_also: [hook-without-grad, non-full-backward-hook]
sources:
  - https://github.com/pytorch/pytorch/issues/100528
  - https://github.com/pytorch/pytorch/issues/149938
