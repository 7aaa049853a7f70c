# yaml-language-server: $schema=../entry.schema.json
title: Anomaly mode has no forward traceback to show
area: nan
kind: warning
messages:
  - >-
    Error detected in {node}. No forward pass information available. Enable detect anomaly during
    forward pass for more information.
  - >-
    No forward pass information available. Enable detect anomaly during forward pass for more
    information.
summary: |
  An operation failed in backward, and anomaly mode cannot say which line made it, because the mode
  was off when that line ran. This warning is not the error itself, which `backward()` raises.
causes:
  - id: backward-only
    title: Anomaly mode is on for backward() alone
    sign: You switch anomaly mode on after the forward pass, or after a part of it.
    remedy: Move the forward pass and the loss into the anomaly block.
    explanation: |
      The stacks are recorded during the forward pass. This change mends the report, not the
      program: the script still fails, and now gets [the forward
      traceback](../anomaly-forward-traceback/), which shows the line with the square root.
    proves: structure
    repro: backward-only/broken.py
    fix: backward-only/fixed.py
    check: backward-only/check.py
    alternatives:
      - script: backward-only/fixed_whole_program.py
        when: part of the graph is built elsewhere, such as a value cached in `__init__`
        remedy: Call `torch.autograd.set_detect_anomaly(True)` once, at the top of the program.
see_also: [anomaly-forward-traceback, anomaly-nan]
