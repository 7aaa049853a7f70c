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
      Keep the parameters in `dict(model.named_parameters())` and call the model through
      `torch.func.functional_call`.
    explanation: |
      `make_functional` returned a tuple of copies of the parameters. The dictionary holds the
      model's own parameters, so changing them in place now changes the model. The gradients come
      back as a dictionary too, and a loop over it gives names, not tensors. BatchNorm in training
      mode [needs its buffers passed as well](../func-mutate-captured/).
    clues: [{api: "*make_functional*"}]
    repro: make-functional/broken.py
    fix: make-functional/fixed.py
    check: make-functional/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: combine-state
    title: An ensemble is built with combine_state_for_ensemble
    sign: The warning names `combine_state_for_ensemble`.
    remedy: >-
      Stack the models with `torch.func.stack_module_state`, and map a function that passes both the
      parameters and the buffers to `functional_call`.
    explanation: |
      `stack_module_state` returns two dictionaries and no function. `functional_call` runs one of
      the models with the tensors of each member in place of its own.
    clues: [{api: "*combine_state*"}]
    repro: combine-state/broken.py
    fix: combine-state/fixed.py
    check: combine-state/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [func-input-not-tensor]
