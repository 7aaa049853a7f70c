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
      You do not use FSDP, and `print(len(parameter._backward_hooks or []))` shows a larger number
      after every step.
    remedy: >-
      If the hook should do the same in every step, register it once, before the loop.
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
  - id: sharded-forward
    title: The hook is put on a parameter in forward, under fully_shard
    sign: >-
      You use `fully_shard`, and `forward` calls `register_hook` on a parameter in every call.
    remedy: |
      Store the handle from `register_hook` on the module, and call `handle.remove()` before you
      register the next hook.
      - Leave this code in `forward`. A hook that you register before the forward pass does not run,
        and there is no error.
      - This is right only if, within one step, the hook is the same in each call of `forward`.
    explanation: |
      During `forward`, the module holds the full parameter, which keeps its hooks from step to
      step. Between steps it holds the sharded parameter, another tensor, so you do not see the
      hooks there.
    repro: sharded-forward/broken.py
    fix: sharded-forward/fixed.py
    check: sharded-forward/check.py
    proves: values
    needs: {torch: ">=2.8"}
    devices: [cpu]
    traps:
      - script: sharded-forward/trap_before_the_loop.py
        fails: wrong-values
        harm: The hook is on the sharded parameter and never runs, so the gradient is not halved.
see_also: [zero-gradient, graph-kept-across-steps]
