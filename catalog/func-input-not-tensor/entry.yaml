# yaml-language-server: $schema=../entry.schema.json
title: torch.func is asked to differentiate something that is not a tensor
area: torch-func
kind: error
messages:
  - "Thing passed to transform API must be Tensor, got {type}"
summary: |
  An argument that `grad`, `vjp` or `jacrev` should differentiate is not a tensor, or is a tuple,
  list or dictionary that holds something else. `grad` and `jacrev` differentiate the first argument
  unless you set `argnums`, and `vjp` differentiates all of them. The type at the end of the message
  is what was found.
causes:
  - id: module-argument
    title: The model, or model.parameters(), is passed as the argument
    sign: >-
      The type in the message is your model's class or `generator`, and you want the parameters'
      gradients of a model that holds each layer under one name only.
    remedy: |
      Pass `dict(model.named_parameters())`, and run the model with
      `torch.func.functional_call(model, params, inputs)`.
      - A weight penalty, or any other use of a parameter, must read that dictionary too. Otherwise
        it silently adds nothing to the gradient.
      - Frozen parameters in the dictionary also get a gradient.
      - A gradient that you store [keeps its graph](../graph-kept-across-steps/) until you detach
        it.
    explanation: |
      A transform does not look inside a module or a generator. It follows only the tensors that it
      is given, and `functional_call` makes the model compute with those. The result is a dictionary
      of gradients with the same keys. An unused parameter gets zeros, not `None`, so an optimizer's
      momentum and weight decay can move it. BatchNorm in training mode gives [another
      error](../func-mutate-captured/).
    clues: [{type: "*generator*"}, {type: "*torch.nn*"}]
    repro: module-argument/broken.py
    fix: module-argument/fixed.py
    check: module-argument/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: module-argument/trap_unused_params.py
        fails: wrong-values
        harm: >-
          The dictionary is accepted, but `model(batch)` never reads it. Every gradient comes back
          as zero, with no warning.
      - script: module-argument/trap_penalty_on_model.py
        fails: wrong-values
        harm: >-
          A penalty that reads `model.weight` still shows in the loss, but adds nothing to the
          gradient.
  - id: python-number
    title: The point is a Python number or a NumPy array
    sign: >-
      The type in the message is `float`, `int` or `numpy.ndarray`, and you want the derivative with
      respect to that value.
    remedy: >-
      Convert it to a floating-point tensor, and use only torch operations on it: `torch.log(x)`,
      not `math.log(x)`. Turning it back into a number, or building a tensor from a list that holds
      it, cuts the derivative with no error.
    explanation: |
      A transform can track only tensors.
    clues: [{type: "*'float'*"}, {type: "*'int'*"}, {type: "*numpy*"}]
    repro: python-number/broken.py
    fix: python-number/fixed.py
    check: python-number/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: python-number/trap_math_kept.py
        fails: wrong-values
        harm: >-
          `math.log` accepts the tensor and returns a plain number, so its term is missing from the
          derivative.
  - id: wrong-argument
    title: The tensor to differentiate is not the first argument
    sign: >-
      You want the derivative with respect to a later argument, but the first argument that `grad`
      or `jacrev` gets is a setting or a model.
    remedy: Give `grad` or `jacrev` the position of that argument in `argnums`, counting from 0.
    explanation: |
      Without `argnums` the first argument is differentiated. The other arguments can have any type.
    repro: wrong-argument/broken.py
    fix: wrong-argument/fixed.py
    check: wrong-argument/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: wrong-argument/trap_number_converted.py
        fails: wrong-values
        harm: >-
          Converting the number ends the error, but you get the derivative with respect to that
          number.
  - id: shared-layer
    title: The model is passed as the argument, and holds one layer twice
    sign: >-
      The type in the message is your model's class or `generator`, and you want the parameters'
      gradients of a model that holds one layer under two names, as `nn.Sequential(layer, layer)`
      does.
    remedy: |
      Pass `dict(model.named_parameters())`, and run a copy of the model:
      `functional_call(copy.deepcopy(model), params, inputs)`.
      - The loss must use nothing from the original model, even through a hook or a lambda. That
        share of the gradient would be silently missing.
      - Frozen parameters in the dictionary also get a gradient.
      - Updates to buffers stay in the copy.
      - Detach gradients that you only store.
    explanation: |
      `functional_call` puts your tensors into the module and takes them out afterwards. For a layer
      with two names it leaves them in, which does no harm to a copy that you throw away. Two layers
      that share a weight do not have this fault. A copied hook or lambda that refers to `self`
      still uses the original's layers, so their share of the gradient is missing.
    clues: [{type: "*generator*"}, {type: "*torch.nn*"}]
    repro: shared-layer/broken.py
    fix: shared-layer/fixed.py
    check: shared-layer/check.py
    proves: values
    needs: {torch: ">=2.0"}
    alternatives:
      - script: shared-layer/fixed_no_tying.py
        when: the model shares only whole layers, with no tied weight such as `b.weight = a.weight`
        remedy: |
          Pass `dict(model.named_parameters())`, and run the model itself: `functional_call(model,
          params, inputs, tie_weights=False)`.
          - Any use of a parameter outside that call must read the dictionary too. Otherwise it
            silently adds nothing to the gradient.
          - Frozen parameters in the dictionary also get a gradient.
          - Detach gradients that you only store.
    traps:
      - script: shared-layer/trap_model_itself.py
        fails: wrong-values
        harm: >-
          Without the copy the returned gradients are right, but the layer no longer holds its own
          parameters. `model.zero_grad()` then misses them, and gradients pile up in later training.
see_also: [func-grad-output, functional-inputs-type, vmap-in-dims]
