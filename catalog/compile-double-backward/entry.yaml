# yaml-language-server: $schema=../entry.schema.json
title: A second derivative through a compiled function
area: compile
kind: error
messages:
  - "torch.compile with aot_autograd does not currently support double backward"
summary: |
  You differentiated a gradient that was computed through a function compiled with `torch.compile`.
  The compiled backward pass records no graph of its own, so the second-order terms would be
  missing. The error comes at the second differentiation, not at the call with `create_graph=True`.
  On some releases, such as 2.6, 2.8 and 2.11, those terms can be lost with no error, even in a
  plain `backward()`.
causes:
  - id: gradient-penalty
    title: The loss contains a gradient of the compiled model
    sign: >-
      You take a gradient of a compiled model's output with `create_graph=True`, and it goes into
      the loss.
    remedy: |
      For the forward pass whose gradient goes into the loss, use the model that you gave to
      `torch.compile`.
      - That forward pass must run no compiled part.
      - This is right only if the compiled model is not inside a DDP wrapper.
      - Gradients can still be silently wrong for [MAML through
        weight_norm](../weight-norm-second-derivative/), or [a Laplacian through a norm
        layer](../norm-layer-higher-derivative/).
    explanation: |
      Gradient penalties, forces from an energy, PDE residuals and MAML do this.
      `torch.compile(model)` returns a wrapper that shares its parameters with `model`, so you can
      keep both. The other passes stay compiled, and all gradients arrive in the same `.grad`
      fields.
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    needs: {torch: ">=2.0"}
    alternatives:
      - script: gradient-penalty/fixed_func_grad.py
        when: >-
          this pass has to be compiled too, you train in one process, and you have torch 2.5 or
          later
        remedy: |
          Compile `torch.func.grad` of a function that does every step from its argument to the
          output.
          - Some layers, such as BatchNorm in training mode, then raise an error.
          - Through a custom `Function`, a compiled derivative [can be wrong with no
            error](../compile-custom-function-gradient/).
        needs: {torch: ">=2.5"}
      - script: gradient-penalty/fixed_force_eager.py
        when: >-
          DDP wraps the compiled model, or you compiled it in place or in parts, and you have torch
          2.6 or later
        remedy: |
          Run that forward pass inside `with torch.compiler.set_stance("force_eager"):`.
          - With gradient checkpointing, put all the step's forward and backward passes inside that
            block, or the gradients can be wrong with no error.
          - Gradients can still be silently wrong for [MAML through
            weight_norm](../weight-norm-second-derivative/), or [a Laplacian through a norm
            layer](../norm-layer-higher-derivative/).
        needs: {torch: ">=2.6"}
    traps:
      - script: gradient-penalty/trap_no_create_graph.py
        fails: wrong-values
        harm: >-
          Without `create_graph=True` the penalty is a constant. It still shows in the loss, but
          adds nothing to the gradient.
see_also: [compile-donated-buffer, compile-autograd-inside, penalty-without-create-graph]
sources:
  - https://github.com/pytorch/pytorch/issues/91469
  - https://github.com/pytorch/pytorch/pull/92348
  - https://github.com/torchmd/torchmd-net/issues/307
