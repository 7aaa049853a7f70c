# yaml-language-server: $schema=../entry.schema.json
title: vmap meets an operation that it cannot batch
area: torch-func
kind: error
messages:
  - "Batching rule not implemented for {op}. We could not generate a fallback."
  - "Batching rule not implemented for {op}; the fallback path doesn't work on out= or view ops."
summary: |
  PyTorch has no batched form of the operation that the message names, and cannot loop over it
  either. Its [slow fallback](../vmap-fallback/) calls an operation once for each sample and stacks
  the results, which does not work for one that takes a list of tensors, returns something other
  than tensors, returns a view or writes to `out=`.
causes:
  - id: recurrent-layer
    title: The model has an nn.LSTM, nn.GRU or nn.RNN
    sign: >-
      The failing line calls an `nn.LSTM`, `nn.GRU` or `nn.RNN`, and you map over samples to get the
      layer's outputs, not a gradient for each sample.
    remedy: |
      Call the layer outside `vmap` on the whole batch, and keep the other steps under `vmap`.
      - In the layer's input and output, the batch is dimension 0 if it has `batch_first=True`, and
        dimension 1 if not.
      - In the hidden state, the batch is dimension 1.
    explanation: |
      These layers run as one operation that takes all their weights in a list. They already treat
      the samples of a batch independently, so their outputs need no `vmap`. The other steps still
      do: outside it, an index or a `mean()` that was written for one sample acts on the batch.
    clues: [{op: "*lstm*"}, {op: "*gru*"}, {op: "*rnn*"}]
    repro: recurrent-layer/broken.py
    fix: recurrent-layer/fixed.py
    check: recurrent-layer/check.py
    proves: values
    needs: {torch: ">=2.0"}
    traps:
      - script: recurrent-layer/trap_time_first.py
        fails: wrong-values
        harm: >-
          Without `batch_first=True` the layer reads the first dimension as time. A batch of shape
          `[batch, time, features]` then runs with no error, and mixes the samples.
      - script: recurrent-layer/trap_last_sample.py
        fails: wrong-values
        harm: >-
          On a whole batch with `batch_first=True`, `outputs[-1]` is the last sample, not the last
          time step.
  - id: out-argument
    title: An operation writes to out=
    sign: The failing call has an `out=` argument.
    remedy: >-
      Drop `out=`. Convert the result to the dtype of `out`, and use it wherever the code read those
      elements, under any name. If `out` has a wider floating-point dtype, convert the inputs first:
      a float16 sum can overflow.
    explanation: |
      A buffer with the shape of one sample cannot hold the results of the whole batch. Without
      `out=`, the operation makes a tensor of the right size, and the buffer is no longer updated.
    clues: [{op: "*.out"}, {op: "*_out"}]
    repro: out-argument/broken.py
    fix: out-argument/fixed.py
    check: out-argument/check.py
    proves: values
    needs: {torch: ">=2.0"}
  - id: vectorized-backward
    title: A custom backward runs under vectorize=True
    sign: >-
      You pass `vectorize=True` to `torch.autograd.functional.jacobian` for a first derivative: the
      function computes no gradient itself, and you do not differentiate the result.
    remedy: >-
      Leave out `vectorize=True`. A custom `backward` then runs once for each output element, so it
      must leave what `forward` saved unchanged.
    explanation: |
      `vectorize=True` maps over the backward pass with an older `vmap` that has fewer rules. Here a
      `.detach()` of the incoming gradient in a custom `backward` is enough to stop it.
    clues: ["autograd/functional.py", "_vmap_internals.py", {op: "*detach*"}]
    repro: vectorized-backward/broken.py
    fix: vectorized-backward/fixed.py
    check: vectorized-backward/check.py
    proves: values
    needs: {torch: ">=1.8"}
  - id: detach-in-hessian
    title: A custom backward detaches its gradient under a vectorized hessian
    sign: >-
      You pass `vectorize=True` for a second derivative, as with
      `torch.autograd.functional.hessian`, and a custom `backward` calls `.detach()` on its incoming
      gradient.
    remedy: |
      Write `backward` with torch operations on its gradient and on the inputs or outputs
      themselves, which `forward` saves with no copy and no `.detach()`. Remove every `.detach()`
      from `backward`, and any `@once_differentiable`, `no_grad` block or `.data`.
      - If `forward` has `cast_inputs`, cast the inputs to that dtype yourself, before `apply`.
        Otherwise it saves copies under autocast, and the Hessian is silently wrong.
    explanation: |
      A Hessian differentiates `backward` itself. The incoming gradient can depend on the inputs,
      and `.detach()` cuts that part off.
    repro: detach-in-hessian/broken.py
    fix: detach-in-hessian/fixed.py
    check: detach-in-hessian/check.py
    clues: ["in hessian", "autograd/functional.py", "_vmap_internals.py", {op: "*detach*"}]
    proves: values
    needs: {torch: ">=1.8"}
    traps:
      - script: detach-in-hessian/trap_not_vectorized.py
        fails: wrong-values
        harm: >-
          Leaving out `vectorize=True` ends the error, but the Hessian lacks the terms that
          `.detach()` cut off.
      - script: detach-in-hessian/trap_once_differentiable.py
        fails: wrong-values
        harm: >-
          With `@once_differentiable` left on `backward`, the Hessian lacks every term that goes
          through it, and there is no error.
see_also: [vmap-fallback, func-vmap-rule, vmap-inplace]
sources:
  - https://github.com/pytorch/pytorch/issues/134606
  - https://github.com/pytorch/pytorch/pull/41943
