# yaml-language-server: $schema=../entry.schema.json
title: A checkpointed block did something else when it was recomputed
area: checkpointing
kind: error
messages:
  - >-
    torch.utils.checkpoint: Recomputed values for the following tensors have different metadata than
    during the forward pass. tensor at position {position}: saved metadata: {saved} recomputed
    metadata: {recomputed}
  - >-
    torch.utils.checkpoint: A different number of tensors was saved during the original forward and
    recomputation. Number of tensors saved during forward: {forward_count} Number of tensors saved
    during recomputation: {recomputed_count}
  - >-
    torch.utils.checkpoint: trying to save more tensors during recomputation than during the
    original forward pass.
  - >-
    Tip: To see a more detailed error message, either pass `debug=True` to
    `torch.utils.checkpoint.checkpoint(...)` or wrap the code block with `with
    torch.utils.checkpoint.set_checkpoint_debug_enabled(True):` to enable checkpoint‑debug mode
    globally.
  - >-
    An error happened while unpacking tensors; dumping logs of latest computation because you passed
    `debug=True` to `torch.utils.checkpoint.checkpoint()`. Scroll all the way down for guidance on
    how to navigate these logs.
  - >-
    {operator} encountered during backward but not found in storage. This can happen if the
    operations in the checkpointed region are nondeterministic or depend on global state that
    changed between forward and backward.
summary: |
  The backward pass ran a checkpointed block a second time to get its activations back. They differ
  from those of the first run in number, shape, dtype or device, so autograd cannot use them.

  With `checkpoint(..., debug=True)` the error lists the operators of both runs. Values are not
  compared, so a change in the values alone raises nothing. The reentrant form compares nothing at
  all: it can end this error and give wrong gradients.
causes:
  - id: weights-released
    title: Sharded or offloaded weights are emptied before the backward pass reads them
    sign: >-
      The recomputed shape in the message is `[0]`, and the saved shape is that of a frozen weight.
    remedy: |
      If your own code empties a frozen parameter's `.data` after use, leave `.data` alone and
      compute with a new copy of the weight each time, never a reused buffer.
      - This is wrong for a weight that you train: a copy of its data passes no gradient back to it.
    explanation: |
      Sharding and offloading fill a parameter's `.data` before a layer runs and empty it
      afterwards. The recomputation keeps a frozen parameter itself, not a copy, so it is empty
      again when the shapes are compared.

      It is reported for DeepSpeed ZeRO-3 with LoRA, whose base weights are frozen.
    clues:
      - "recomputed metadata: {'shape': torch.Size([0])"
      - {recomputed: "*Size([0])*"}
      - "torch.Size([0])"
      - "deepspeed/"
    repro: weights-released/broken.py
    fix: weights-released/fixed.py
    check: weights-released/check.py
    proves: values
    torch: ">=2.4"
    needs: {torch: ">=2.1"}
    alternatives:
      - script: weights-released/fixed_newer_deepspeed.py
        when: DeepSpeed ZeRO-3 empties the weights
        remedy: Upgrade DeepSpeed. The script works with 0.20.3.
        needs: {packages: [deepspeed]}
        devices: [cpu]
      - script: weights-released/fixed_reentrant.py
        when: >-
          you use ZeRO-3, cannot upgrade, and no other cause of this error applies
        remedy: |
          Pass `use_reentrant=True`.
          - Apart from ZeRO-3's sharding, nothing that the block reads may change before
            `backward()`, or the gradients can be silently wrong.
          - A tensor argument of each checkpoint must require a gradient.
          - The block must return each result that the loss uses, as a tensor or in a flat tuple.
          - Under autocast, the block's weights must be used only inside checkpoints.
        needs: {packages: [deepspeed]}
        devices: [cpu]
  - id: key-value-cache
    title: The block appends to a key-value cache, and does so again when recomputed
    sign: The block has a key-value cache, and a recomputed sequence length is twice the saved one.
    remedy: >-
      Turn the cache off for training, with `use_cache=False` in a Transformers model. This is wrong
      if the block needs keys that were in the cache before its call, such as those of a prefix, an
      earlier chunk or another layer.
    explanation: |
      The second run finds the first run's keys in the cache and adds its own. Transformers turns
      the cache off when it does the checkpointing itself, but not when the layers are wrapped from
      outside, as by `checkpoint_wrapper`.

      With an attention mask, `backward()` can fail earlier, with "The size of tensor a ... must
      match the size of tensor b".
    clues: [{recomputed: "*Size([*,*,*])*"}, "past_key_value", "checkpoint_wrapper"]
    repro: key-value-cache/broken.py
    fix: key-value-cache/fixed.py
    check: key-value-cache/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: key-value-cache/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form differentiates the second run, in which half of the keys are constants
          from the cache. The gradients are silently wrong.
      - script: key-value-cache/trap_no_determinism_check.py
        fails: other-error
        message: "returned an invalid gradient"
        harm: >-
          `determinism_check="none"` lets the tensors of the wrong shape through. Here the backward
          pass then fails with a message that does not mention checkpointing.
  - id: router-differs
    title: A router sends other tokens to each expert when it is recomputed
    sign: >-
      The block has a mixture-of-experts router, and the shapes differ in the number of tokens that
      an expert gets.
    remedy: >-
      Run the router outside the checkpoint, on the same input as before, and pass its choices and
      its gate values to the block as arguments.
    explanation: |
      The second run sent some tokens to other experts. Here the router adds noise from a
      `torch.Generator` of its own, which `checkpoint` does not restore. Public reports also name
      GPU kernels that are not deterministic, and that change the choice for a token whose best
      scores are almost equal.

      Outside the checkpoint the router runs only once. It still learns, through the gate values.
    clues: [{recomputed: "*Size([*,*])*"}, "moe", "expert"]
    repro: router-differs/broken.py
    fix: router-differs/fixed.py
    check: router-differs/check.py
    needs: {torch: ">=2.1"}
    devices: [cpu]
    traps:
      - script: router-differs/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form differentiates the second routing, while the loss came from the first.
          The gradients are silently wrong.
  - id: state-changed
    title: The block changes its own state
    sign: The block assigns to an attribute or a buffer that it also reads, such as a step counter.
    remedy: >-
      Update the state outside the checkpoint, and pass the block the value that it needs as a
      positional argument. That value must not change in place before `backward()`: through `.data`,
      this gives wrong gradients with no error.
    explanation: |
      The second run sees what the first run wrote. Here it takes the other branch, and it counts
      the step twice. An argument is kept for the second run, but not copied.
    clues: ["different number of tensors", "save more tensors", "not found in storage"]
    repro: state-changed/broken.py
    fix: state-changed/fixed.py
    check: state-changed/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: state-changed/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form differentiates the branch of the second run. Here the refining layer
          shaped the loss and gets no gradient.
  - id: switch-flipped
    title: A mode is switched between the forward and the backward pass
    sign: >-
      Between the forward pass and `backward()`, your code changes a setting that the block reads,
      such as the active adapter or `train()` and `eval()`.
    remedy: >-
      Before `backward()`, put the setting back to what it was in the checkpointed forward pass. If
      the change should last, make it again after `backward()`. This is right if all checkpointed
      passes in the loss used the same setting.
    explanation: |
      The recomputation sees the model as it is during `backward()`. `checkpoint` restores autocast
      and PyTorch's random state, but not your model's attributes.
    clues: ["different number of tensors", "save more tensors", "adapter", "peft/"]
    repro: switch-flipped/broken.py
    fix: switch-flipped/fixed.py
    check: switch-flipped/check.py
    needs: {torch: ">=2.1"}
    alternatives:
      - script: switch-flipped/fixed_argument.py
        when: the loss comes from checkpointed passes with different settings
        remedy: >-
          Pass the setting to the block as an argument, so that each pass keeps its own. The block
          must use that argument directly, without storing it in the model.
  - id: list-grows
    title: The block appends to a list that it also reads
    sign: >-
      The block reads a list of earlier layers' features, and that list grows during the forward
      pass.
    remedy: >-
      Append outside the checkpoint, and pass the list's tensors to the block as separate arguments,
      as in `checkpoint(block, *features, use_reentrant=False)`.
    explanation: |
      When the block is recomputed, the list also holds what was appended since its first run.
      Separate arguments keep the tensors that the list had at the call.
    clues: ["features.append"]
    repro: list-grows/broken.py
    fix: list-grows/fixed.py
    check: list-grows/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: list-grows/trap_pass_the_list.py
        fails: same-error
        harm: >-
          `checkpoint` keeps the list itself, not a copy, so the recomputation still sees the later
          items.
      - script: list-grows/trap_no_history.py
        fails: wrong-values
        harm: >-
          This list is not a cache that you can turn off. Without the earlier features, the model
          computes something else.
  - id: python-random
    title: The block draws from Python's or NumPy's random generator
    sign: The block calls `random` or `numpy.random`.
    remedy: >-
      Draw each random value outside the block, and pass it in as an argument.
    explanation: |
      `checkpoint` restores PyTorch's global random state before it recomputes, so dropout repeats
      itself. It does not restore `random` or `numpy.random`. A layer drop that they decide can take
      another branch the second time, so the error comes in some steps only.
    clues: ["different number of tensors", "save more tensors"]
    repro: python-random/broken.py
    fix: python-random/fixed.py
    check: python-random/check.py
    needs: {torch: ">=2.1"}
    traps:
      - script: python-random/trap_reentrant.py
        fails: wrong-values
        harm: >-
          The reentrant form differentiates whichever branch the second draw picks. Here the layer
          shaped the loss and gets no gradient.
see_also: [checkpoint-use-reentrant, checkpoint-stale-closure]
sources:
  - https://github.com/huggingface/transformers/issues/34928
  - https://github.com/huggingface/transformers/issues/47254
  - https://github.com/pytorch/torchtitan/issues/1117
  - https://github.com/deepspeedai/DeepSpeed/pull/8148
  - https://github.com/pytorch/pytorch/issues/155171
  - https://github.com/NVIDIA-NeMo/Automodel/pull/3156
  - https://github.com/NVIDIA-NeMo/Automodel/pull/3247
