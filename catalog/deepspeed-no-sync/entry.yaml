# yaml-language-server: $schema=../entry.schema.json
title: no_sync() under ZeRO stage 2 or 3
area: sharding
kind: error
messages:
  - "no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage {stage}"
summary: |
  `no_sync()` asks DeepSpeed to keep whole gradients on each rank without reducing them. ZeRO stages
  2 and 3 save memory by reducing each gradient at once and keeping only a part of it, so they
  refuse.
causes:
  - id: accumulation
    title: Gradients are accumulated under no_sync(), as with DDP
    sign: >-
      Your loop, or a library that it calls, enters `no_sync()`, and each loss is the mean over its
      own micro-batch.
    remedy: |
      Remove `no_sync()` and `zero_grad()`, and set `gradient_accumulation_steps` in the DeepSpeed
      config to the number of micro-batches. Call `engine.backward(loss)` and `engine.step()` for
      every micro-batch, and do not divide the loss by that number yourself.
      - Every update must have the same number of micro-batches. The engine counts across epochs, so
        those left over at the end of one join the next update.
      - If the config has `train_batch_size`, it must count the samples of all micro-batches and
        ranks. Otherwise the engine refuses the config, or its data loader silently changes the
        batch size.
      - In a GAN, also [freeze the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine) for the generator's
        pass, and call its model there, not its engine.
    explanation: |
      The engine divides the loss by the number of micro-batches. It updates the weights and clears
      the gradients in the last `step()` of each accumulation.
    repro: accumulation/broken.py
    fix: accumulation/fixed.py
    check: accumulation/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: accumulation/trap_divide_twice.py
        fails: wrong-values
        harm: >-
          The loop still divides the loss and the engine divides it again, so the gradient is too
          small by the number of micro-batches.
      - script: accumulation/trap_zero_grad.py
        fails: wrong-values
        harm: >-
          `zero_grad()` follows every `engine.step()`. Here, under ZeRO stage 3, it throws away the
          first micro-batch's gradient.
  - id: token-count
    title: The losses under no_sync() are divided by the token count of the whole step
    sign: >-
      Your loop enters `no_sync()`, and the losses of the micro-batches are meant to be added up:
      each is a sum, or a sum divided by the whole step's token count.
    remedy: |
      Remove `no_sync()` and `zero_grad()`, and set `gradient_accumulation_steps` in the DeepSpeed
      config to the number of micro-batches. For every micro-batch, call `engine.backward(loss,
      scale_wrt_gas=False)` and `engine.step()`.
      - If the token count covers all ranks, multiply the loss by the number of ranks, unless your
        code or library already does.
      - Every update must have the same number of micro-batches. The engine counts across epochs, so
        those left over at the end of one join the next update.
      - If the config has `train_batch_size`, it must count the samples of all micro-batches and
        ranks. Otherwise the engine refuses the config, or its data loader silently changes the
        batch size.
      - In a GAN, also [freeze the
        discriminator](../deepspeed-gradient-computed-twice/#second-engine) for the generator's
        pass, and call its model there, not its engine.
    explanation: |
      `scale_wrt_gas=False` keeps the engine from dividing the losses by the number of
      micro-batches. It still averages the gradients of the ranks.
    repro: token-count/broken.py
    fix: token-count/fixed.py
    check: token-count/check.py
    proves: values
    needs: {packages: [deepspeed]}
    devices: [cpu]
    traps:
      - script: token-count/trap_engine_divides.py
        fails: wrong-values
        harm: >-
          Without `scale_wrt_gas=False`, the gradient of these two micro-batches is half of what it
          should be.
see_also: [accumulation-wrong-scale]
