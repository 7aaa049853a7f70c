# yaml-language-server: $schema=../entry.schema.json
title: unsloth's hook cannot make a tensor require grad
area: fine-tuning
kind: error
messages:
  - "Unsloth: Failed to make input require gradients!"
  - "Unsloth: Failed to make output require gradients: {reason}"
  - "Neither loss nor logits are available for grad post hook."
  - "Neither loss, logits, nor last_hidden_state are available for grad post hook."
summary: |
  Adapters inside reentrant checkpoints get gradients only if [their input requires
  grad](../checkpoint-no-input-grad/). unsloth puts a hook on one module to see to that, and the
  hook found no tensor where it looked.

  In `unsloth_zoo` 2026.10.9, the hook also finds keyword arguments and `last_hidden_state`.
causes:
  - id: keyword-input
    title: The hooked module is called with keyword arguments only, as vision encoders are
    sign: The message speaks of the input, and the traceback ends in `requires_grad_pre_hook`.
    remedy: In the call of that module, pass the hidden states as the first positional argument.
    explanation: |
      The hook of `unsloth_zoo` 2025.9.12 sees only positional arguments.
    clues: ["make input require"]
    needs:
      gpus: 1
      packages: [unsloth, unsloth-zoo]
      hardware: an NVIDIA GPU, and an unsloth-zoo of 2025 such as 2025.9.12
    devices: [cuda]
    repro: keyword-input/broken.py
    fix: keyword-input/fixed.py
    check: keyword-input/check.py
  - id: other-output
    title: The hooked module returns neither a tensor, a loss nor logits
    sign: The message speaks of the output, and the traceback ends in `requires_grad_post_hook`.
    remedy: |
      Let the hooked module return its tensor itself, not a tuple or dictionary that holds it.
      Remove the `[0]` or the key where its result is read.
      - This is not enough if the adapters are inside reentrant checkpoints whose input does not
        require grad. Then `backward()` runs, but they [get no
        gradient](../checkpoint-no-input-grad/).
    explanation: |
      When unsloth cannot find the loop over the layers in the model's source, it hooks the output
      of the module that holds them, in place of the layers' input.
    clues: ["make output require", "grad post hook"]
    needs:
      gpus: 1
      packages: [unsloth, unsloth-zoo]
      hardware: an NVIDIA GPU that unsloth supports
    devices: [cuda]
    repro: other-output/broken.py
    fix: other-output/fixed.py
    check: other-output/check.py
see_also: [checkpoint-no-input-grad]
sources:
  - https://github.com/unslothai/unsloth-zoo/issues/317
  - https://github.com/unslothai/unsloth/issues/2131
  - https://github.com/unslothai/unsloth/issues/5360
  - https://github.com/unslothai/unsloth-zoo/pull/712
