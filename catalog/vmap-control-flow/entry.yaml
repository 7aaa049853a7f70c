# yaml-language-server: $schema=../entry.schema.json
title: An if or a while depends on a tensor's value under vmap
area: torch-func
kind: error
messages:
  - >-
    vmap: It looks like you're attempting to use a Tensor in some data-dependent control flow. We
    don't support that yet, please file an issue at
  - >-
    vmap: It looks like you're attempting to use a Tensor in some data-dependent control flow. We
    don't support that yet, please shout over at
summary: |
  Python asked whether a mapped tensor is true, in an `if`, a `while`, an `assert`, an `and` or an
  `or`. `vmap` runs the function once for all samples, and they may need different branches.
  Conditions on shapes, and on arguments that are not mapped, are fine. Under `vmap(grad(...))` the
  same line gives [a message about `.item()`](../vmap-item/).
causes:
  - id: branch-on-value
    title: The function chooses between two formulas
    sign: The failing `if` is in your code, and each of its branches is right only for some inputs.
    remedy: |
      Compute both branches and select with `torch.where`. Give each branch a safe input where it is
      not chosen.
      - Both branches now run for every sample, so each must only compute a new value, with no
        in-place write.
      - The two values must have the same shape.
    explanation: |
      `torch.where` chooses for each sample. Unlike `if`, it computes and differentiates both
      branches. If a branch can divide by zero, overflow or take the root of a negative number, a
      second `torch.where` on its input keeps NaN out of the gradient.
    repro: branch-on-value/broken.py
    fix: branch-on-value/fixed.py
    check: branch-on-value/check.py
    needs: {torch: ">=2.0"}
    traps:
      - script: branch-on-value/trap_single_where.py
        fails: wrong-values
        harm: >-
          The values are right, but the branch that was not chosen divides by zero, which makes the
          gradient NaN.
      - script: branch-on-value/trap_general_branch_only.py
        fails: wrong-values
        harm: This `if` is not a shortcut. Without it the formula divides zero by zero.
  - id: shortcut-check
    title: An if skips work that some inputs do not need
    sign: >-
      The failing `if` is in your code and only saves work: one branch gives the right value and the
      right, finite derivative for every input (a square root at zero does not).
    remedy: Remove the `if`, and always run that branch.
    explanation: |
      Here the code skips `masked_fill` when nothing is masked. In that case `masked_fill` changes
      nothing, so it can always run.
    clues: [".all()", "torch.all(", ".any()"]
    repro: shortcut-check/broken.py
    fix: shortcut-check/fixed.py
    check: shortcut-check/check.py
    needs: {torch: ">=2.0"}
  - id: transformers-decoder
    title: A Transformers decoder tests its attention mask
    sign: >-
      The failing `if` is in a file of `transformers/`, and your model is a causal decoder such as
      Llama.
    remedy: |
      Create or load the model with `attn_implementation="eager"`, and keep passing the mask.
      - The loss must use only outputs at real tokens.
      - With padding on the left, this alone silently gives wrong gradients, because a padding
        position predicts the first real token.
    explanation: |
      With fused attention the model tests whether it can skip the mask. With eager attention, Llama
      does not make that test, but in float64 it gives NaN with padding on the left.
    clues: ["transformers/", "_ignore_causal_mask_sdpa"]
    repro: transformers-decoder/broken.py
    fix: transformers-decoder/fixed.py
    check: transformers-decoder/check.py
    needs: {torch: ">=2.0", packages: [transformers]}
    devices: [cpu]
    alternatives:
      - script: transformers-decoder/fixed_left_padding.py
        when: the padding is on the left
        remedy: >-
          Use `attn_implementation="eager"`, keep passing the mask, and set the label of the first
          real token to -100. The loss must use only outputs at real tokens.
      - script: transformers-decoder/fixed_no_mask.py
        when: all padding is on the right, and the loss ignores it without the mask
        remedy: >-
          Leave out `attention_mask`. In a causal model a token does not attend to the padding after
          it. A model that then searches the ids for padding, such as GPT-2, still fails.
    traps:
      - script: transformers-decoder/trap_encoder_mask.py
        fails: wrong-values
        harm: >-
          A 4-D mask replaces the causal mask. With an encoder's mask, each token can attend to the
          tokens that it should predict.
  - id: transformers-encoder
    title: A Transformers encoder tests its attention mask
    sign: >-
      The failing `if` is in a file of `transformers/`, and your model is an encoder such as BERT or
      RoBERTa.
    remedy: >-
      If every layer attends to the whole sequence, pass a 4-D mask: `(1.0 - mask[:, None, None,
      :].to(model.dtype)) * torch.finfo(model.dtype).min`.
    explanation: |
      BERT tests a 2-D mask for padding, but uses a 4-D mask as it is. That mask also replaces any
      local attention window, as in ModernBERT. ESM refuses a 4-D mask with a size error.
    clues: ["transformers/", "_ignore_bidirectional_mask_sdpa"]
    repro: transformers-encoder/broken.py
    fix: transformers-encoder/fixed.py
    check: transformers-encoder/check.py
    needs: {torch: ">=2.0", packages: [transformers]}
    devices: [cpu]
    traps:
      - script: transformers-encoder/trap_no_mask.py
        fails: wrong-values
        harm: In an encoder every token then attends to the padding.
      - script: transformers-encoder/trap_eager.py
        fails: same-error
        harm: BERT tests the mask with eager attention too.
see_also: [vmap-item, vmap-dynamic-shape, nan-gradient]
sources:
  - https://github.com/MadryLab/trak/pull/78
