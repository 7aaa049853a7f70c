# yaml-language-server: $schema=../entry.schema.json
title: jacobian or hessian is given something other than tensors
area: higher-order
kind: error
messages:
  - >-
    The {argument} given to {function} must be either a Tensor or a tuple of Tensors but the given
    {name} has type {type}.
  - >-
    The {argument} given to {function} must be either a Tensor or a tuple of Tensors but the value
    at index {index} has type {type}.
summary: |
  A function of `torch.autograd.functional` got a list, a generator, an array or a number where it
  takes a tensor or a tuple of tensors. It differentiates with respect to everything in `inputs`,
  and calls your function with those as separate arguments. The same rule holds for what your
  function returns.
causes:
  - id: list-of-parameters
    title: The parameters are passed as a list or a generator
    sign: You pass `model.parameters()`, or a list of tensors, as `inputs`.
    remedy: >-
      Pass a tuple, to a function that computes with its arguments and not with the model's own
      parameters. In a Hessian, weight normalization can silently give [wrong second
      derivatives](../weight-norm-second-derivative/).
    explanation: |
      `jacobian` and `hessian` give your function new tensors with the values of `inputs`, and
      differentiate with respect to those. The model's own parameters are other tensors.
    clues: [{type: "*list*"}, {type: "*generator*"}]
    repro: list-of-parameters/broken.py
    fix: list-of-parameters/fixed.py
    check: list-of-parameters/check.py
    proves: values
    needs: {torch: ">=1.5"}
    alternatives:
      - script: list-of-parameters/fixed_functional_call.py
        when: >-
          the function calls a module without checkpointing, no layer is in it under two names, and
          you have torch 2.0 or later
        remedy: >-
          Pass a tuple, pair the arguments with the parameters' names, and run the model with
          `torch.func.functional_call`.
        needs: {torch: ">=2.0"}
    traps:
      - script: list-of-parameters/trap_arguments_ignored.py
        fails: wrong-values
        harm: >-
          A tuple is accepted, but the function still calls the model and ignores its arguments, so
          the Jacobian is [all zeros](../zero-jacobian/).
  - id: setting-among-inputs
    title: A number or a flag is among the inputs
    sign: >-
      `inputs` is a tuple, and one item is a number or a flag whose derivative you do not need.
    remedy: >-
      Bind that value in a `lambda`, and leave only the tensors that you differentiate in the tuple.
      The result then has entries for those tensors alone.
    explanation: |
      Everything in `inputs` is differentiated, and there is no `argnums` to choose from it.
    clues: ["the value at index"]
    repro: setting-among-inputs/broken.py
    fix: setting-among-inputs/fixed.py
    check: setting-among-inputs/check.py
    proves: values
    needs: {torch: ">=1.5"}
see_also: [func-input-not-tensor, functional-hessian-non-scalar, zero-jacobian]
