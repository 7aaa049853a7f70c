# yaml-language-server: $schema=../entry.schema.json
title: The version counter of a tensor made in inference mode is read
area: inference-mode
kind: error
messages:
  - "Inference tensors do not track version counter."
summary: |
  Some code read a tensor's version counter, which counts its in-place changes, and the tensor has
  none because it was created under `torch.inference_mode()`. Autograd and some caches compare that
  counter to notice that values have changed.
causes:
  - id: model-moved-after-inference-mode
    title: A model built in inference mode is moved or cast outside it
    sign: >-
      The error comes from an ordinary layer, in a model that was built under `inference_mode` and
      later moved or cast.
    remedy: >-
      Replace `torch.inference_mode()` with `torch.no_grad()` in all the code that builds, loads,
      moves or casts the model.
    explanation: |
      A cast such as `model.double()` keeps each `Parameter` object and replaces its `.data`. A
      parameter from inference mode then looks like an ordinary tensor, and its `is_inference()` is
      `False`, but it still has no counter. Here the linear layer fails on it, even under `no_grad`.
    clues: ["F.linear", "_conv_forward"]
    repro: model-moved-after-inference-mode/broken.py
    fix: model-moved-after-inference-mode/fixed.py
    check: model-moved-after-inference-mode/check.py
    needs: {torch: ">=1.9"}
    proves: values
  - id: cache-keyed-on-version
    title: A cache or a library reads `tensor._version`
    sign: >-
      The last line of code in the traceback has `._version` in it.
    remedy: |
      Use `torch.no_grad()` in place of `torch.inference_mode()` around the code that creates the
      tensor whose `._version` is read.
      - No gradient flows back through that code. If a layer before it should learn, see [a gradient
        through a frozen model](../inference-tensor-saved/#gradient-through-frozen-model).
      - Before torch 2.11, this [can be wrong](../no-grad-fn/#autocast-cache) if that code runs a
        model that the same autocast block also trains.
    explanation: |
      The code remembers the counter, to tell later whether the tensor was edited. Tensors that are
      created under `no_grad` have a counter.
    clues: ["._version"]
    repro: cache-keyed-on-version/broken.py
    fix: cache-keyed-on-version/fixed.py
    check: cache-keyed-on-version/check.py
    needs: {torch: ">=1.9"}
    proves: values
    traps:
      - script: cache-keyed-on-version/trap_ignore_version.py
        fails: wrong-values
        harm: >-
          Without the counter in its key the cache cannot see an in-place edit, and returns the
          result for the old values.
see_also: [inference-tensor-saved, inference-tensor-inplace]
sources:
  - https://github.com/k2-fsa/k2/issues/1210
  - https://github.com/intel/auto-round/issues/1620
