# yaml-language-server: $schema=../entry.schema.json
title: A module's backward hook returns the wrong number of gradients
area: hooks
kind: error
messages:
  - "hook '{hook}' has returned an incorrect number of values (got {got}, but expected {expected})"
  - "Backward hook returned an invalid number of grad_input, got {got}, but expected {expected}"
  - >-
    Backward pre hook returned an invalid number of grad_output, got {got}, but expected
    {expected}
  - "expected tuple, but hook returned '{type}'"
summary: |
  A backward hook on a module must return `None`, or a tuple as long as the one that it replaces.
  Yours returned something else. The items are matched to tensors by position, so with one missing,
  a gradient could go to the wrong tensor.
causes:
  - id: old-style-hook
    title: register_backward_hook exposes the module's last operation
    sign: You registered the hook with `register_backward_hook`.
    remedy: >-
      Use `register_full_backward_hook`, whose `grad_input` has one item for each positional input
      of the module. Return a tuple of that length. This is right if the hook should change the
      gradients of those inputs.
    explanation: |
      The old kind of hook is attached to the last operation inside the module, and gets the
      gradients of that operation. For the `nn.Linear` here they belong to the bias, the input and
      the transposed weight, in that order. Without a bias, or with a 3-D input, the tuple is
      different.

      A full hook [does not allow an in-place change](../non-full-backward-hook/) of the module's
      output.
    clues: ["incorrect number of values", "expected tuple"]
    repro: old-style-hook/broken.py
    fix: old-style-hook/fixed.py
    check: old-style-hook/check.py
    needs: {torch: ">=1.8"}
    traps:
      - script: old-style-hook/trap_pass_the_rest.py
        fails: wrong-values
        harm: >-
          The count fits, but the first item is the bias's gradient, so the input's is never
          clamped.
  - id: bare-tensor
    title: The hook returns a tensor without a tuple around it
    sign: >-
      A hook registered with `register_full_backward_hook` returns a gradient for the module's input
      as a tensor, not in a tuple.
    remedy: >-
      Return a tuple with one item for each positional input. To change only the first, return
      `(gradient,) + grad_input[1:]`.
    explanation: |
      PyTorch takes the length of whatever the hook returns, and the length of a tensor is its first
      dimension. So "got" in the message is the batch size here. With a batch of one, this script
      gives the message that the hook [has changed the size of value](../hook-return-value/).
    clues: ["invalid number of grad_input"]
    repro: bare-tensor/broken.py
    fix: bare-tensor/fixed.py
    check: bare-tensor/check.py
    needs: {torch: ">=1.8"}
  - id: output-gradient
    title: A full hook tries to change the gradient of the output
    sign: >-
      A hook registered with `register_full_backward_hook` returns a changed `grad_output[0]`, to
      clip or scale the gradient of the module's output.
    remedy: >-
      Use `register_full_backward_pre_hook`, whose hook takes only the module and `grad_output`.
      Return `(gradient,) + grad_output[1:]`. If no positional input of the module requires grad,
      use PyTorch 2.3 or later: in that case 2.1 ignores what the hook returns.
    explanation: |
      What a full hook returns replaces the gradients of the module's *inputs*. A pre-hook runs
      before the module's backward pass, so its change reaches the weights and the inputs.
    clues: ["invalid number of grad_input"]
    repro: output-gradient/broken.py
    fix: output-gradient/fixed.py
    check: output-gradient/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: output-gradient/trap_tuple.py
        fails: wrong-values
        harm: >-
          Here the input and the output have the same shape, so the error goes. The input gets the
          output's gradient as if the layer were not there, and the weights' gradients are not
          clipped.
  - id: pre-hook-outputs
    title: A pre-hook forgets one of the module's outputs
    sign: You registered the hook with `register_full_backward_pre_hook`.
    remedy: |
      Return a tuple with one item for each item of `grad_output`, and pass on unchanged those that
      you do not need.
      - If no positional input of the module requires grad, use PyTorch 2.3 or later: in that case
        2.1 silently ignores what the hook returns.
    explanation: |
      A backward pre-hook replaces the gradients of the module's *outputs*. Each output keeps its
      place in the tuple even if the loss ignores it. An LSTM's `(h, c)` is one item that is always
      `None`, so a pre-hook on the LSTM cannot change their gradients.
    clues: ["Backward pre hook", "invalid number of grad_output"]
    repro: pre-hook-outputs/broken.py
    fix: pre-hook-outputs/fixed.py
    check: pre-hook-outputs/check.py
    needs: {torch: ">=2.1"}
see_also: [non-full-backward-hook, hook-return-value]
sources:
  - https://github.com/pytorch/pytorch/issues/7040
