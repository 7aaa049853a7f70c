# yaml-language-server: $schema=../entry.schema.json
title: The functorch package is deprecated in favour of torch.func
area: torch-func
kind: warning
messages:
  - >-
    We've integrated functorch into PyTorch. As the final step of the integration, {api} is
    deprecated as of PyTorch 2.0 and will be deleted in a future version of PyTorch >= 2.3. Please
    use {replacement} instead; see the PyTorch 2.0 release notes and/or the `torch.func` migration
    guide for more details
  - >-
    We've integrated functorch into PyTorch. As the final step of the integration, {api} is
    deprecated as of PyTorch 2.0 and will be deleted in a future version of PyTorch >= 2.3. Please
    use {replacement} instead; see the PyTorch 2.0 release notes and/or the torch.func migration
    guide for more details
summary: |
  Your code, or a library that it uses, calls a function under its old name in `functorch`. The old
  names still work, but the package is deprecated and `torch.func` replaces it.
causes:
  - id: old-import
    title: A transform is imported from functorch
    sign: >-
      The warning names a transform: `grad`, `vmap`, `vjp`, `jvp`, `jacrev`, `jacfwd` or `hessian`.
    remedy: Import it from `torch.func`.
    explanation: |
      These transforms keep their names and arguments, so only the import changes.
    repro: old-import/broken.py
    fix: old-import/fixed.py
    check: old-import/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: make-functional
    title: The model is converted with make_functional
    sign: The warning names `make_functional` or `make_functional_with_buffers`.
    remedy: >-
      Copy the model with `copy.deepcopy`, and keep the copy's `named_parameters()` and
      `named_buffers()` in two dictionaries. Call the copy through `torch.func.functional_call`,
      passing both. Where you looped over the parameters or their gradients, loop over `.values()`.
    explanation: |
      `make_functional` copied the model too, and returned its parameters as a tuple. They are now a
      dictionary, and so are their gradients. Under `grad`, BatchNorm in training mode [needs its
      buffers as an argument of the function](../func-mutate-captured/). If you passed
      `disable_autograd_tracking=True`, detach the parameters, [as for an ensemble](#combine-state).
    clues: [{api: "*make_functional*"}]
    repro: make-functional/broken.py
    fix: make-functional/fixed.py
    check: make-functional/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: make-functional/trap_no_copy.py
        fails: wrong-values
        harm: >-
          Without the copy the dictionary holds the model's own parameters, so a step in place also
          changes the model.
  - id: combine-state
    title: An ensemble is built with combine_state_for_ensemble
    sign: The warning names `combine_state_for_ensemble`.
    remedy: >-
      Stack the models with `torch.func.stack_module_state`, and `detach()` each stacked parameter,
      as the old function did. Copy one model with `copy.deepcopy`. Map a function that passes that
      copy, the parameters and the buffers to `functional_call`.
    explanation: |
      `stack_module_state` returns two dictionaries and no function. `functional_call` runs the copy
      with the tensors of each member in place of its own. Without `detach()`, an update such as
      `param - lr * gradient` keeps the graph of every step.
    clues: [{api: "*combine_state*"}]
    repro: combine-state/broken.py
    fix: combine-state/fixed.py
    check: combine-state/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [func-input-not-tensor]
