# yaml-language-server: $schema=../entry.schema.json
title: Anomaly detection is switched on
area: nan
kind: warning
messages:
  - >-
    Anomaly Detection has been enabled. This mode will increase the runtime and should only be
    enabled for debugging.
summary: |
  Some code called `torch.autograd.detect_anomaly()`, and PyTorch reminds you that training is
  slower inside that `with` block. Without `with`, the call only warns and switches nothing on. The
  mode stores a Python stack for each operation in the graph, and by default searches each gradient
  for NaN. If you are debugging, read what follows this line.
causes:
  - id: left-on
    title: The debugging block was left in the training loop
    sign: >-
      Your code, or code that it imports, calls `detect_anomaly()`, and you are no longer debugging.
    remedy: Remove the `detect_anomaly()` block once the fault is mended, and keep the code that was in it.
    explanation: |
      Without the mode, a NaN in a gradient no longer stops the run.
    torch: ">=1.5"
    repro: left-on/broken.py
    fix: left-on/fixed.py
    check: left-on/check.py
    traps:
      - script: left-on/trap_silent_switch.py
        fails: growth
        harm: "`set_detect_anomaly(True)` is the same mode without the reminder, and stores the same stacks."
see_also: [anomaly-nan, anomaly-forward-traceback]
