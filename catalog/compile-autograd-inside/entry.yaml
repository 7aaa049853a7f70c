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
    remedy: |
      If the step calls `backward()` once, compile only the forward pass and the loss. Keep
      `backward()` and what follows it outside.
      - Return this step's loss, and detach results that this step does not train on. Otherwise
        weights that only those results use get a gradient of zero, and AdamW moves them.
    explanation: |
      The default back end derives the backward pass from the forward graph, so `loss.backward()`
      runs compiled code even when you call it from outside. That one backward pass serves all
      results of the function, so an unused result gives gradients of zero, not `None`.
    clues: ["Tensor.backward", "the function `backward`", "skip function backward"]
    repro: whole-step-compiled/broken.py
    fix: whole-step-compiled/fixed.py
    check: whole-step-compiled/check.py
    needs: {torch: ">=2.0"}
    alternatives:
      - script: whole-step-compiled/fixed_each_network.py
        when: the step calls `backward()` more than once, as in a GAN
        remedy: |
          Compile each network by itself, and leave the step that calls them uncompiled.
          - Detach nothing more than before. A generator whose output is detached for both losses
            silently gets no gradient.
          - If a loss leaves an output of a network unused, the weights that only this output uses
            get a gradient of zero, and AdamW moves them.
      - script: whole-step-compiled/fixed_trace_autograd_ops.py
        when: >-
          `backward()` has to stay inside, the function has at most one optimizer step, after its
          last `backward()`, and you have torch 2.11 or later
        remedy: |
          Set `torch._dynamo.config.trace_autograd_ops = True`, and return `loss.detach()`. Clear
          the gradients and step the optimizer outside the function, and pass it no tensor that has
          a `grad_fn`.
          - Use this only if you train in one process and your parameters have no gradient hooks. In
            PyTorch 2.13, the traced `backward()` skips those hooks, with no error.
          - No default device may be set.
        needs: {torch: ">=2.11"}
        devices: [cpu]
  - id: derivative-in-forward
    title: The forward pass takes a derivative with torch.autograd.grad
    sign: >-
      The compiled function calls `torch.autograd.grad(..., create_graph=True)`, and the result goes
      into your loss.
    remedy: |
      Use `torch.func.grad` on a function that does every step from its argument to the summed
      output. `has_aux=True` can return the output too.
      - This is right only if `grad_outputs` was all ones or absent.
      - No BatchNorm may be in training mode.
      - Gradients can be silently wrong through a [custom
        `Function`](../compile-custom-function-gradient/), or if you train on a [second derivative
        through LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/).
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
          through LayerNorm, BatchNorm or InstanceNorm](../norm-layer-higher-derivative/).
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
