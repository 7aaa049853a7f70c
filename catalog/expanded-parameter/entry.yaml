# yaml-language-server: $schema=../entry.schema.json
title: The optimizer steps on a parameter made with expand()
area: in-place
kind: error
messages:
  - "unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone() the tensor before performing the operation."
  - "unsupported operation: more than one element of the written-to tensor refers to a single memory location. Please clone() the tensor before calling {function}"
context: ["optim", ".step(", ".grad"]
summary: |
  Several elements of a parameter are the same place in memory, so they cannot be updated
  separately. `expand()` copies nothing: it shows the same numbers many times, and `nn.Parameter`
  keeps that layout. Forward and backward only read the parameter, so the error comes later, at a
  write. An optimizer with `fused=True` can hide the error, but its step is then wrong. To list the
  suspects, print `[name for name, p in model.named_parameters() if 0 in p.stride()]`.
causes:
  - id: expanded-start
    title: A starting value is expanded to the parameter's shape
    sign: >-
      A parameter is made from `expand`, `broadcast_to` or `meshgrid`, and each element should learn
      its own value.
    remedy: >-
      Add `.clone()` to the expanded tensor, inside `nn.Parameter(...)`.
    explanation: |
      A clone gives each element memory of its own. The rows start equal, and can then move apart.
    proves: values
    repro: expanded-start/broken.py
    fix: expanded-start/fixed.py
    check: expanded-start/check.py
    traps:
      - script: expanded-start/trap_clone_for_optimizer.py
        fails: wrong-values
        harm: The optimizer holds a clone that the loss never uses, so nothing is trained.
  - id: shared-row
    title: One row that all samples share is expanded before it becomes a parameter
    sign: >-
      A parameter is made from `expand`, and its rows should stay equal, as one row for the whole
      batch.
    remedy: >-
      If the rows should stay equal, make the parameter from a `.clone()` of the single row, and
      expand it in the forward pass.
    explanation: |
      `expand()` in the forward pass is recorded, so the one row gets the sum of the gradients of
      all its copies. Without the clone, two parameters made from one row would share its memory.
    repro: shared-row/broken.py
    fix: shared-row/fixed.py
    check: shared-row/check.py
    traps:
      - script: shared-row/trap_clone.py
        fails: wrong-values
        harm: With `.clone()`, each position in the batch learns a row of its own.
