# yaml-language-server: $schema=../entry.schema.json
title: Checkpointing or offloading together with torch.func.grad
area: torch-func
kind: error
messages:
  - >-
    torch.func.{{grad, vjp, jacrev, hessian}} don't yet support saved tensor hooks. Please open an
    issue with your use case.
  - >-
    torch.func transforms don't yet support saved tensor hooks. Please open an issue with your use
    case.
summary: |
  A reverse-mode transform of `torch.func` met saved tensor hooks, which non-reentrant checkpointing
  and `save_on_cpu` use. The hooks replace a saved tensor and rebuild it later, and the transforms
  do not support that.
causes:
  - id: checkpoint-inside
    title: The transformed model uses gradient checkpointing
    sign: The function that you give to the transform calls `checkpoint(..., use_reentrant=False)`.
    remedy: >-
      Call the block directly, without `checkpoint`. Do so in every pass that uses
      `functional_call`, even outside the transform, as in MAML's outer loss: there a checkpoint
      gives [wrong gradients with no error](../checkpoint-stale-closure/).
    explanation: |
      The derivatives are the same, but the activations of the block now stay in memory. A
      Transformers model has [two settings to turn off](../func-autograd-inside/).
    repro: checkpoint-inside/broken.py
    fix: checkpoint-inside/fixed.py
    check: checkpoint-inside/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: checkpoint-inside/fixed_autograd_functional.py
        when: >-
          the activations do not fit in memory, you do not train on the Jacobian, and the function
          does not change the model, as `functional_call` or a temporary hook does
        remedy: |
          Keep the checkpoint and call `torch.autograd.functional.jacobian`.
          - On a small input, compare the result with checkpointing off, since a checkpoint can
            [hide an in-place error](../checkpoint-hides-inplace/).
          - In [inference mode](../zero-jacobian/#inference-mode) that Jacobian can be zero, with no
            error.
    traps:
      - script: checkpoint-inside/trap_reentrant.py
        fails: other-error
        message: "it must override the setup_context staticmethod"
        harm: >-
          Reentrant checkpointing uses no hooks, but it is a custom `Function` without
          `setup_context`, which the transforms [refuse too](../func-setup-context/).
  - id: transform-inside
    title: A checkpointed block calls a transform
    sign: >-
      The function that you give to `checkpoint` calls `grad`, `vjp`, `jacrev` or `hessian` of
      `torch.func`.
    remedy: >-
      Keep the `torch.func` call out of the checkpoint, and checkpoint the layers around it with
      `use_reentrant=False`.
    explanation: |
      A layer that computes a force or an inner update with `torch.func.grad` fails once it is
      inside a checkpointed block. The traceback then ends in `disable_saved_tensors_hooks`.
    clues: ["disable_saved_tensors_hooks"]
    repro: transform-inside/broken.py
    fix: transform-inside/fixed.py
    check: transform-inside/check.py
    needs: {torch: ">=2.0"}
  - id: offloading
    title: Activations are offloaded with save_on_cpu
    sign: >-
      A `with torch.autograd.graph.save_on_cpu():` block is around the transform, or inside the
      function that you give to it.
    remedy: >-
      Run the transform and its function without `save_on_cpu`.
    explanation: |
      The activations then stay on their device, so that pass needs more GPU memory.
    clues: ["save_on_cpu"]
    repro: offloading/broken.py
    fix: offloading/fixed.py
    check: offloading/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [func-setup-context]
sources:
  - https://github.com/pytorch/pytorch/issues/141845
  - https://github.com/pytorch/pytorch/issues/146036
  - https://github.com/pytorch/functorch/issues/1027
