# yaml-language-server: $schema=../entry.schema.json
title: A custom Function saved a parameter that was not one of its inputs
area: graph-lifetime
kind: error
messages:
  - "No grad accumulator for a saved leaf"
summary: |
  The backward pass unpacked a saved tensor that requires grad but that the graph has no link to. A
  leaf is tied to the graph by a node that adds to its `.grad`, and that node lives only while some
  operation has the leaf as an input. Old releases expected every saved leaf to have one.
causes:
  - id: parameter-in-a-list
    title: Parameters reach a custom Function inside a list or a module
    sign: >-
      Your `Function` saves a weight that is not itself an argument of `apply`, and
      `torch.__version__` is older than 1.10.
    remedy: >-
      Pass every weight that `forward` uses to `apply` as an argument of its own, as in `apply(x,
      *weights)`. Pass a shared weight only once. Return the weights' gradients from `backward`,
      which must not also add them to `.grad`.
    explanation: |
      Autograd looks only at the arguments of `apply` that are themselves tensors. It does not see a
      weight in a list, in a module or in a global, even if you hand that weight to
      `save_for_backward`. Newer releases raise nothing here, and autograd still gives the weight no
      gradient from the `Function`.
    torch: "<1.10"
    repro: parameter-in-a-list/broken.py
    fix: parameter-in-a-list/fixed.py
    check: parameter-in-a-list/check.py
    traps:
      - script: parameter-in-a-list/trap_detach.py
        fails: wrong-values
        harm: >-
          Saving a detached weight ends the error, and the weight gets no gradient from the
          `Function`.
  - id: saved-under-hooks
    title: Such a Function runs under save_on_cpu or other saved-tensor hooks
    sign: >-
      Your `Function` saves a weight that is not itself an argument of `apply`, and runs under
      `save_on_cpu` or `saved_tensors_hooks`.
    remedy: >-
      Pass every weight that `forward` uses to `apply` as an argument of its own, as in `apply(x,
      *weights)`. Pass a shared weight only once. Return the weights' gradients from `backward`,
      which must not also add them to `.grad`.
    explanation: |
      The message is an internal assertion, and it comes when you turn on offloading. With hooks,
      these releases rebuild a saved leaf and look for its node. From 2.1 nothing is raised, and
      autograd still gives the weight no gradient from the `Function`.
    clues: ["grad_accumulator_.expired()"]
    torch: "<2.1"
    needs: {torch: ">=1.10"}
    repro: saved-under-hooks/broken.py
    fix: saved-under-hooks/fixed.py
    check: saved-under-hooks/check.py
    traps:
      - script: saved-under-hooks/trap_no_hooks.py
        fails: wrong-values
        harm: >-
          Taking the hooks away ends the error, and the weight gets no gradient from the `Function`.
see_also: [gradient-count]
sources:
  - https://github.com/pytorch/pytorch/pull/104039
