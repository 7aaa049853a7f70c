# yaml-language-server: $schema=../entry.schema.json
title: A gradient hook runs more often with every step
area: hooks
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "Some weights never change"
  - "Memory grows with every step"
  - "After I added register_hook, each iteration is slower and the gradient shrinks or blows up."
summary: |
  `register_hook` adds a hook and does not replace an earlier one. If you register it on a parameter
  in the loop, it runs once in the first step, twice in the second, and so on, each time on the
  result of the last. An activation is different: that tensor is new in every forward pass, so it
  needs its hook every time.
causes:
  - id: inside-the-loop
    title: The hook is put on a parameter inside the loop or in forward
    sign: >-
      `print(len(parameter._backward_hooks or []))` shows a larger number after every step.
    remedy: >-
      If the hook should do the same in every step, register it once, before the loop. Under
      `fully_shard`, do not move it out of `forward`: a hook on the sharded parameter does not run.
    explanation: |
      A hook that scales the gradient is applied again and again, so the gradient shrinks towards
      zero or grows very large. Here it is halved ten times in the tenth step.
    repro: inside-the-loop/broken.py
    fix: inside-the-loop/fixed.py
    check: inside-the-loop/check.py
    alternatives:
      - script: inside-the-loop/fixed_remove.py
        when: each step needs a hook of its own, as with a mask that changes
        remedy: >-
          Register it once in each step, not once in each forward pass. Keep the handle that
          `register_hook` returns, and call `handle.remove()` after the step's last `backward()`.
see_also: [zero-gradient, graph-kept-across-steps]
