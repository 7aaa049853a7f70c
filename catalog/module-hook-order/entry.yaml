# yaml-language-server: $schema=../entry.schema.json
title: A gradient reaches a hooked module's input without passing its output
area: hooks
kind: error
messages:
  - >-
    Module backward hook for grad_input is called before the grad_output one. This happens because
    the gradient in your nn.Module flows to the Module's input without passing through the
    Module's output. Make sure that the output depends on the input and that the loss is computed
    based on the output.
summary: |
  The backward pass reached the input of a module with a full backward hook, but not through the
  value that the module returned. So PyTorch has no `grad_output` to give the hook. From PyTorch
  1.13 on, the hook is skipped in this case and nothing is raised.
causes:
  - id: activation-from-forward-hook
    title: The loss uses an activation captured inside the module
    sign: >-
      Your backward hook reads `grad_input`, and the loss uses a tensor that a forward hook caught
      or the module stored, not the module's return value.
    remedy: |
      Replace the backward hook with `register_hook` on the module's input tensor. The new hook gets
      and returns only the gradient, not a tuple, so drop the `[0]` of `grad_input[0]`.
      - This gives the same gradient if nothing else uses the input tensor.
    explanation: |
      A full backward hook wraps the module's output after the forward hooks have run. A loss that
      is built from the caught tensor goes around that wrapper. A hook on the input tensor gets that
      tensor's total gradient, including any from a residual connection.
    repro: activation-from-forward-hook/broken.py
    fix: activation-from-forward-hook/fixed.py
    check: activation-from-forward-hook/check.py
    proves: values
    torch: ">=1.8,<1.13"
    needs: {torch: ">=1.8"}
see_also: [non-full-backward-hook]
sources:
  - https://github.com/pytorch/pytorch/issues/57157
