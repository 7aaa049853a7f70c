# yaml-language-server: $schema=../entry.schema.json
title: with torch.no_grad is missing its parentheses
area: leaves
kind: error
messages:
  - "'type' object does not support the context manager protocol"
  - "__enter__"
context: ["torch.no_grad:", "with no_grad:", "torch.enable_grad:", "torch.inference_mode:", "detect_anomaly:"]
summary: |
  `with torch.no_grad:` names the class where Python needs an instance of it. The same holds for
  `enable_grad`, `inference_mode` and `detect_anomaly`. Before Python 3.11 this mistake reads
  `AttributeError: __enter__`.
causes:
  - id: missing-parentheses
    title: The context manager is not called
    sign: The failing `with` line has no `()` after `torch.no_grad`, or after a similar name.
    remedy: |
      Add the parentheses: `with torch.no_grad():`.
      - Before torch 2.11, if the same autocast block then runs these layers for training, also
        [clear autocast's cache](../no-grad-fn/#autocast-cache) between the two passes.
      - An `nn.TransformerEncoder` in eval mode can silently give [other
        values](../transformer-fast-path/) inside the `no_grad` block.
      - With pruning or the old weight or spectral norm, a `no_grad` pass rebuilds `layer.weight`
        without a graph. A penalty computed from it then silently gives no gradient.
    explanation: |
      `torch.no_grad` is a class, and calling it makes the context manager. The line often opens a
      validation loop, so the error may come only after an epoch of training.
    proves: values
    repro: missing-parentheses/broken.py
    fix: missing-parentheses/fixed.py
    check: missing-parentheses/check.py
    traps:
      - script: missing-parentheses/trap_delete_block.py
        fails: wrong-values
        harm: >-
          Without the block the error goes too, but each prediction that you store keeps its graph.
