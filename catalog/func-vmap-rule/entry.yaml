# yaml-language-server: $schema=../entry.schema.json
title: vmap over a custom Function that has no batching rule
area: torch-func
kind: error
messages:
  - >-
    You tried to vmap over {function}, but it does not have vmap support. Please override and
    implement the vmap staticmethod or set generate_vmap_rule=True.
  - >-
    You tried to vmap over {function}, but it has both generate_vmap_rule=True and an overridden
    vmap staticmethod. Please set generate_vmap_rule=False or delete the overridden vmap
    staticmethod to avoid ambiguity.
  - >-
    You tried to vmap over {function}, but it has both generate_vmap_rule=True and an overriden
    vmap staticmethod. Please set generate_vmap_rule=False or delete the overriden vmap
    staticmethod to avoid ambiguity.
  - >-
    Expected the vmap staticmethod to have two returns, an output and out_dims with pytree
    structure compatible with the output.
summary: |
  `vmap` reached a custom `Function` that does not say how to run on a whole batch, or says it in
  two ways at once. PyTorch cannot tell whether `forward` uses operations that it can batch, or
  gives the data to other code that would mix up the samples. `jacfwd` and `torch.func.hessian` use
  `vmap` too.
causes:
  - id: torch-operations
    title: The Function is made of torch operations and has no rule
    sign: >-
      `forward` and `backward` use only torch operations, with no `.item()` and no `if` on a
      tensor's value.
    remedy: |
      Set `generate_vmap_rule = True` on the class, with no `vmap` method.
      - Do this only if the `Function` takes one tensor and returns one. Otherwise [write a `vmap`
        method](../func-vmap-rule/#foreign-code).
      - If an output uses no mapped input, the generated rule can silently multiply its gradient by
        the batch size.
    explanation: |
      PyTorch then runs `forward` and `backward` under `vmap`, so both see one sample at a time.
      Indexing with a boolean mask, as in `grad[mask] = 0`, can fail there with another error.
      `jacfwd` also needs a `jvp` method.
    repro: torch-operations/broken.py
    fix: torch-operations/fixed.py
    check: torch-operations/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: foreign-code
    title: The Function calls NumPy or an extension and has no rule
    sign: >-
      `forward` calls NumPy or compiled code, or reads a tensor's value in Python.
    remedy: |
      Write a static method `vmap(info, in_dims, *args)` that applies the `Function` to each sample,
      stacks each output separately, and returns `(outputs, 0)`.
      - Sample `i` of a mapped tensor must come from `arg.select(dim, i)`, where `dim` is that
        tensor's item in `in_dims`.
      - Arguments that are not mapped must be passed whole.
    explanation: |
      `in_dims` says where the batch is in each tensor, and has `None` for a value that is not
      mapped. For a tuple argument it holds a tuple, such as `(None, None)`. An earlier operation,
      such as `weight @ sample`, can move the batch to dimension 1. The method covers only
      `forward`: under `vmap(grad(...))`, `backward` still receives mapped tensors, which NumPy
      cannot read.
    clues: ["to have two returns"]
    repro: foreign-code/broken.py
    fix: foreign-code/fixed.py
    check: foreign-code/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: foreign-code/fixed_elementwise.py
        when: >-
          the `Function` has one input and applies the same formula, with the same constants, to
          each element separately
        remedy: >-
          In the `vmap` method, apply it to the whole batch at once, and return the output and
          `in_dims[0]`.
    traps:
      - script: foreign-code/trap_generate_rule.py
        fails: other-error
        message: "Cannot access data pointer of Tensor that doesn't have storage"
        harm: >-
          A generated rule gives `forward` a batched wrapper, [which NumPy cannot
          read](../func-no-storage/).
      - script: foreign-code/trap_both_rules.py
        fails: same-error
        harm: >-
          `vmap` accepts the attribute or the method, but not both.
      - script: foreign-code/trap_output_alone.py
        fails: same-error
        harm: Without the second result `vmap` does not know which dimension holds the batch.
see_also: [func-setup-context, func-no-storage, vmap-no-batching-rule]
