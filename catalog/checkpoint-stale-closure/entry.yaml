# yaml-language-server: $schema=../entry.schema.json
title: Checkpointing recomputes a different function
area: checkpointing
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "Gradients disagree with finite differences"
  - "With gradient checkpointing the loss is the same but the gradients are different."
  - "With functional_call, the gradients change when gradient checkpointing is on."
summary: |
  `checkpoint` calls your function a second time during `backward()`, and by then a variable that it
  reads has changed. PyTorch keeps the function's arguments for that call, but not other Python
  variables. It does not compare the recomputed values, so layers of equal shape raise no error.

  To test for it, run your training twice from the same seed, with checkpointing on and off. The
  gradients of the first few steps should agree, up to rounding. One step can miss it.
causes:
  - id: loop-variable
    title: The checkpointed lambda reads the loop variable
    sign: >-
      Inside a loop, you give `checkpoint` a lambda or a nested function that reads a variable of
      that loop.
    remedy: |
      Give `checkpoint` the layer, and every other value that the loop changes, as positional
      arguments. Copy lists, dicts and tensors that the loop changes in place, nested ones too:
      `dict(options)`, or a clone.
      - The block must only read these copies, and return its results.
      - With `use_reentrant=True`, pass each tensor that needs a gradient as its own argument.
      - In a compiled loop, [a clone can give wrong gradients](../modified-inplace/#updated-buffer).
    explanation: |
      A lambda or nested function looks up `layer` when it runs, not when it is defined. In the
      backward pass the loop is over, so here every block is recomputed with the last layer.
    repro: loop-variable/broken.py
    fix: loop-variable/fixed.py
    check: loop-variable/check.py
    needs: {torch: ">=1.11"}
    traps:
      - script: loop-variable/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form calls the same lambda, and builds the graph from that call. The last
          layer collects the gradient of every block, and the other layers in the loop get none.
      - script: loop-variable/trap_no_copy.py
        fails: wrong-values
        harm: >-
          `checkpoint` keeps the dictionary itself, so every block is recomputed with the last
          scale.
  - id: functional-call
    title: functional_call runs a model that uses checkpointing
    sign: >-
      You run a model with other weights through `torch.func.functional_call`, as in MAML or with a
      hypernetwork, and that model checkpoints its blocks.
    remedy: >-
      Turn checkpointing off in that model, so that it calls its blocks directly. Both forms of
      `checkpoint` have this fault.
    explanation: |
      `functional_call` puts your weights into the model for the forward pass, and swaps the model's
      own back when it returns. The recomputation comes later, so it uses the model's own weights.
      A test in which both sets have the same values can pass.
    repro: functional-call/broken.py
    fix: functional-call/fixed.py
    check: functional-call/check.py
    needs: {torch: ">=2.0"}
    alternatives:
      - script: functional-call/fixed_pass_weights.py
        when: >-
          you need to save the memory
        remedy: |
          In `forward`, just before each checkpoint, collect the block's `named_parameters()` and
          `named_buffers()`, both with `remove_duplicate=False`, in a new dict, `state`. Then call
          `checkpoint(functional_call, self.block, state, (hidden,), use_reentrant=False)`.
          - The block must read nothing else that changes before `backward()`. Nor may it read a
            value that it also updates, as spectral norm does.
          - This is right only if `backward()` [also works without
            checkpointing](../checkpoint-hides-inplace/).
  - id: setting-not-restored
    title: The block changes a setting, and the recomputation stops before it is put back
    sign: >-
      With `use_reentrant=False`, the block changes a setting (such as a scale or a mode) and puts
      it back at its end, but after `backward()` the setting still has the changed value.
    remedy: >-
      Put the block's computation under `try`, and put the setting back under `finally`.
    explanation: |
      From PyTorch 2.1 on, the non-reentrant form ends the recomputation with an exception as soon
      as it has all the saved tensors. The rest of the block does not run, so here each `backward()`
      halves the adapter's scale. The reentrant form runs the whole block, so the fault can appear
      when you change to `use_reentrant=False`.
    repro: setting-not-restored/broken.py
    fix: setting-not-restored/fixed.py
    check: setting-not-restored/check.py
    torch: ">=2.1"
    needs: {torch: ">=1.11"}
see_also:
  - checkpoint-batchnorm-twice
  - checkpoint-hides-inplace
  - checkpoint-no-input-grad
  - checkpoint-recompute-mismatch
