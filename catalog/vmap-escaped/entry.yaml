# yaml-language-server: $schema=../entry.schema.json
title: A tensor stored during vmap is used afterwards
area: torch-func
kind: error
messages:
  - >-
    Either your tensor may have escaped from inside a function being vmapped and this is a user
    error (see {url}), or there is an internal functorch error in {place} Please file an issue if it
    looks like the latter
summary: |
  A mapped tensor was stored during `vmap`, for example in a list or an attribute, and was used
  after `vmap` had returned. Only tensors that the function returns get their batch dimension back.
  A stored one still belongs to the `vmap` call that has ended.
causes:
  - id: stored-activation
    title: An activation is saved on the side
    sign: >-
      The failing line reads a tensor that the mapped function, or a forward hook in it, stored
      instead of returning.
    remedy: Return it from the mapped function, beside the main result.
    explanation: |
      The line that fails only reads the tensor. Look for where it was stored:
      `self.attention = ...`, `cache.append(...)`, or a hook that collects features. A function
      under `grad` [returns extra results in its own way](../func-grad-output/).
    repro: stored-activation/broken.py
    fix: stored-activation/fixed.py
    check: stored-activation/check.py
    proves: values
    needs: {torch: ">=2.0"}
see_also: [func-no-storage, func-grad-output]
