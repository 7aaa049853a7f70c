# yaml-language-server: $schema=../entry.schema.json
title: Trainer logs a loss of 0 and a grad_norm of 0
area: fine-tuning
kind: silent
symptoms:
  - "A gradient is exactly zero"
  - "The loss does not go down"
  - "The loss and grad_norm are always zero"
summary: |
  The batch holds nothing to learn from, so its gradients are 0 and the log shows a loss of 0.
  Nothing is raised.

  If the loss is normal and only `grad_norm` is 0, see whether [every weight is
  frozen](../nothing-trainable/). In GRPO, a loss near 0 beside a `grad_norm` above 0 is normal: the
  advantages of a group add up to 0.
causes:
  - id: all-labels-ignored
    title: Truncation cuts off the answer, and only the masked prompt is left
    sign: >-
      `(batch['labels'] != -100).sum()` is 0, and the rows reach your maximum length without any
      padding.
    remedy: Raise the maximum length until it holds the prompt and the answer.
    explanation: |
      The prompt's labels are -100 so that only the answer is learnt. If the prompt fills the
      maximum length, no label is left. The loss is then NaN, which `Trainer` leaves out of its log,
      so it shows 0.
    needs: {packages: [transformers, accelerate]}
    devices: [cpu]
    proves: values
    repro: all-labels-ignored/broken.py
    fix: all-labels-ignored/fixed.py
    check: all-labels-ignored/check.py
    traps:
      - script: all-labels-ignored/trap_unmask_prompt.py
        fails: wrong-values
        harm: >-
          Without the mask the loss looks normal. The model learns the prompts, and still sees no
          answer.
  - id: equal-rewards
    title: In GRPO, all completions of a prompt get the same reward
    sign: >-
      When you print the rewards, different completions of one prompt all have the same reward.
    remedy: >-
      Give a reward that tells the completions apart, such as partial credit in place of all or
      nothing.
    explanation: |
      GRPO weights each completion by how far its reward is from the mean of its group. If all are
      equal, each weight is 0 apart from rounding, whether the reward is low or high.
    clues: ["reward_std", "frac_reward_zero_std", "grpo"]
    needs: {packages: [transformers, accelerate, trl]}
    devices: [cpu]
    proves: values
    repro: equal-rewards/broken.py
    fix: equal-rewards/fixed.py
    check: equal-rewards/check.py
    traps:
      - script: equal-rewards/trap_constant_bonus.py
        fails: wrong-values
        harm: A bonus that every completion gets cancels out, and the gradient is still 0.
see_also: [trainer-grad-norm-nan, nothing-trainable, zero-gradient]
sources:
  - https://github.com/modelscope/ms-swift/issues/4547
  - https://github.com/huggingface/trl/issues/3857
  - https://github.com/huggingface/open-r1/issues/239
