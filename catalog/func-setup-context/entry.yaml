# yaml-language-server: $schema=../entry.schema.json
title: An autograd.Function without setup_context under torch.func
area: torch-func
kind: error
messages:
  - >-
    In order to use an autograd.Function with functorch transforms (vmap, grad, jvp, jacrev, ...),
    it must override the setup_context staticmethod.
summary: |
  Code under `torch.func.grad`, `vmap` or another transform called a custom `Function` whose
  `forward` takes `ctx` as its first argument. A transform runs `forward` on unwrapped tensors and
  fills `ctx` separately, so it needs two methods: one that computes and one that saves. The
  `Function` may belong to a library. The frame that calls `.apply` in the traceback shows whose it
  is.
causes:
  - id: classic-function
    title: The Function saves its tensors inside forward
    sign: >-
      The `.apply` call in the traceback is not in `torch/utils/`, and that `Function` saves nothing
      but its unchanged inputs or its outputs.
    remedy: |
      Take `ctx` out of `forward`, and move every line that uses it to a static method
      `setup_context(ctx, inputs, output)`.
      - If anything cuts the graph inside `backward`, such as `once_differentiable`, `no_grad` or
        `detach`, take only first derivatives. A second derivative can be wrong with no error.
    explanation: |
      `setup_context` gets the arguments of `forward` as the tuple `inputs`, and its result as
      `output`. The new form also works with ordinary autograd. Under `vmap` the class needs [a
      batching rule](../func-vmap-rule/) too, and under `jvp` or `jacfwd` [a `jvp`
      method](../forward-ad-jvp-missing/).
    repro: classic-function/broken.py
    fix: classic-function/fixed.py
    check: classic-function/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: classic-function/trap_plain_operations.py
        fails: wrong-values
        harm: >-
          Writing out the body of `forward` in place of `apply` drops the custom `backward`. Here
          the rounding then has a zero gradient.
  - id: reentrant-checkpoint
    title: The model uses reentrant gradient checkpointing
    sign: >-
      The `.apply` call in the traceback is `CheckpointFunction.apply`, in
      `torch/utils/checkpoint.py`.
    remedy: >-
      Call the block directly, without `checkpoint`. Do so in every pass that uses
      `functional_call`, even outside the transform, as in MAML's outer loss: there a checkpoint
      gives [wrong gradients with no error](../checkpoint-stale-closure/).
    explanation: |
      `checkpoint(..., use_reentrant=True)` is itself a `Function` without `setup_context`. Called
      directly, the block keeps its activations in memory. A Transformers model has [two settings to
      turn off](../func-autograd-inside/).
    clues: ["CheckpointFunction.apply"]
    repro: reentrant-checkpoint/broken.py
    fix: reentrant-checkpoint/fixed.py
    check: reentrant-checkpoint/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: reentrant-checkpoint/trap_non_reentrant.py
        fails: other-error
        message: "don't yet support saved tensor hooks"
        harm: >-
          The other kind of checkpointing is built on saved tensor hooks, which `torch.func.grad`
          [refuses as well](../func-saved-tensor-hooks/).
  - id: module-backward-hook
    title: A module still has a full backward hook
    sign: >-
      The `.apply` call in the traceback is `BackwardHookFunction.apply`, in `torch/utils/hooks.py`.
    remedy: >-
      If the hook only reads gradients, remove it before the transform with the handle that
      registering it returned. Register it again afterwards.
    explanation: |
      To call a hook from `register_full_backward_hook`, PyTorch passes the module's inputs and
      outputs through a `Function` of its own. Look for a gradient logger or an attribution tool
      that was attached to the model earlier. If the hook returns new gradients, removing it changes
      the result.
    clues: ["torch/utils/hooks.py", "BackwardHookFunction"]
    repro: module-backward-hook/broken.py
    fix: module-backward-hook/fixed.py
    check: module-backward-hook/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: saved-intermediate
    title: The Function saves a tensor that it computes on the way
    sign: >-
      The `.apply` call in the traceback is not in `torch/utils/`, and that `Function` saves an
      intermediate result, such as a mask.
    remedy: |
      Return each saved value that `forward` computes or changes as an extra output, and ignore its
      gradient. Move every use of `ctx` from `forward` to a static method `setup_context(ctx,
      inputs, output)`.
      - Take only first derivatives. A second derivative can be wrong with no error.
    explanation: |
      `setup_context` sees only the inputs and the outputs of `forward`. If the saved result changes
      smoothly with the inputs, second derivatives need its gradient, and are wrong without an error
      when `backward` ignores it.
    repro: saved-intermediate/broken.py
    fix: saved-intermediate/fixed.py
    check: saved-intermediate/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: saved-intermediate/trap_drawn_again.py
        fails: wrong-values
        harm: >-
          Computing a random mask again in `setup_context` gives another mask, so the gradient goes
          to the wrong weights.
see_also: [func-vmap-rule, func-saved-tensor-hooks, forward-ad-jvp-missing]
sources:
  - https://github.com/huggingface/transformers/issues/29463
  - https://github.com/Dao-AILab/flash-attention/issues/2071
