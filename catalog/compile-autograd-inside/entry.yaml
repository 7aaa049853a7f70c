# yaml-language-server: $schema=../entry.schema.json
title: backward() or autograd.grad inside torch.compile(fullgraph=True)
area: compile
kind: error
messages:
  - >-
    Unsupported Tensor.backward() call Explanation: Dynamo currently does not support tracing
    `Tensor.backward()` when trace_autograd_ops is off. Hint: Set
    torch._dynamo.trace_autograd_ops=True
  - >-
    using `torch.autograd.grad` with `torch._dynamo.config.trace_autograd_ops=False` Explanation:
    Attempted to call `torch.autograd.grad` with config `torch._dynamo.config.trace_autograd_ops`
    set to `False`. Hint: Change `torch._dynamo.config.trace_autograd_ops` to `True`.
  - >-
    Unsupported Tensor.backward() call Explanation: Dynamo currently does not support tracing
    `Tensor.backward()`.
  - "the function `grad` in file {file} should not be traced."
  - "Tensor.backward from user code:"
  - "'skip function grad in file {file}'"
  - "the function `backward` in file {file} should not be traced."
  - "'skip function backward in file {file}'"
summary: |
  The compiled function calls `backward()` or `torch.autograd.grad`. By default the compiler does
  not trace these calls, and `fullgraph=True` does not let it run them outside the graph. Without
  `fullgraph=True` the same text can appear in a log as the reason for a graph break, and the call
  runs uncompiled.
causes:
  - id: whole-step-compiled
    title: The whole training step is compiled
    sign: The compiled function, or something that it calls, contains `loss.backward()`.
    remedy: >-
      Compile only the forward pass and the loss, and keep `backward()` and what follows it outside.
      Have that function return the one loss that you train on in this step, and detach its other
      results.
    explanation: |
      The default back end derives the backward pass from the forward graph, so `loss.backward()`
      runs compiled code even when you call it from outside. If the function returns a second loss
      that you do not use, its weights get a gradient of zero, not `None`, and AdamW moves them.
    clues: ["Tensor.backward", "the function `backward`", "skip function backward"]
    repro: whole-step-compiled/broken.py
    fix: whole-step-compiled/fixed.py
    check: whole-step-compiled/check.py
    needs: {torch: ">=2.0"}
    alternatives:
      - script: whole-step-compiled/fixed_trace_autograd_ops.py
        when: >-
          `backward()` has to stay inside, you train in one process, your parameters have no
          gradient hooks, you have torch 2.11 or later, and no default device is set
        remedy: >-
          Set `torch._dynamo.config.trace_autograd_ops = True`, and return `loss.detach()`. Clear
          the gradients and step the optimizer outside the function, and pass it no tensor that has
          a `grad_fn`. In PyTorch 2.13, the traced `backward()` skips the hooks of parameters, with
          no error.
        needs: {torch: ">=2.11"}
        devices: [cpu]
  - id: derivative-in-forward
    title: The forward pass takes a derivative with torch.autograd.grad
    sign: >-
      The compiled function calls `torch.autograd.grad(..., create_graph=True)`, and the result goes
      into your loss.
    remedy: >-
      If `grad_outputs` was all ones or absent, and no BatchNorm is in training mode, use
      `torch.func.grad` on a function that does every step from its argument to the summed output.
      `has_aux=True` can return the output too. Gradients can be silently wrong through a [custom
      `Function`](../compile-custom-function-gradient/), or if you train on a [second derivative
      through LayerNorm](../norm-layer-higher-derivative/).
    explanation: |
      Models that return forces or PDE residuals do this. The compiler traces `torch.func.grad` into
      ordinary forward operations, so the function stays one graph, and you can train on the result.
      A tensor that was computed outside that function counts as a constant in this derivative.
      `has_aux` saves a second forward pass, which would draw other dropout masks.
    clues: ["autograd.grad"]
    repro: derivative-in-forward/broken.py
    fix: derivative-in-forward/fixed.py
    check: derivative-in-forward/check.py
    needs: {torch: ">=2.4"}
    alternatives:
      - script: derivative-in-forward/fixed_trace_autograd_ops.py
        when: >-
          you have torch 2.11 or later, the input has no gradient hook, and no step is a custom
          `autograd.Function`
        remedy: >-
          Set `torch._dynamo.config.trace_autograd_ops = True`. Make the input require grad before
          you pass it to the compiled function. Training on a second derivative is [silently wrong
          through LayerNorm](../norm-layer-higher-derivative/).
        needs: {torch: ">=2.11"}
    traps:
      - script: derivative-in-forward/trap_no_fullgraph.py
        fails: other-error
        message: "does not currently support double backward"
        harm: >-
          Without `fullgraph=True` the forward pass runs, but training on the derivative needs a
          [double backward](../compile-double-backward/) through compiled code.
see_also: [compile-double-backward, func-autograd-inside]
sources:
  - https://github.com/pytorch/pytorch/issues/133230
