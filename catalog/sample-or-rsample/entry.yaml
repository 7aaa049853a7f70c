# yaml-language-server: $schema=../entry.schema.json
title: The gradient through a random sample is missing or cancels
area: missing-derivatives
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "A gradient is exactly zero"
  - "The loss does not go down"
  - "My VAE's encoder collapses to the prior and the decoder ignores the latent code."
  - "The mean of my Gaussian policy never changes."
summary: |
  `sample()` returns a constant, and `rsample()` returns a differentiable function of the
  distribution's parameters. A loss that trains the distribution through the drawn value needs
  `rsample()`. A loss that multiplies `log_prob` of the drawn value by a reward needs `sample()`.
  The wrong one can give wrong gradients without an error.
causes:
  - id: sample-in-pathwise-loss
    title: The loss is computed from sample()
    sign: >-
      A decoder or a critic takes a value from `sample()`, as in a VAE, and no loss multiplies that
      value's `log_prob` by a reward.
    remedy: |
      Draw with `rsample()`.
      - This is right only if every loss that uses the value should train the distribution through
        it.
      - The distribution's `has_rsample` must be `True`.
    explanation: |
      The result of `sample()` has no graph, so here the reconstruction error cannot reach the
      encoder. The KL term still does, which hides the fault and pulls the encoder towards the
      prior. For a `Normal`, `rsample()` computes `mean + std * noise` and keeps the graph.
      `torch.normal(mean, std)` does not help, because its gradient is zero.
    repro: sample-in-pathwise-loss/broken.py
    fix: sample-in-pathwise-loss/fixed.py
    check: sample-in-pathwise-loss/check.py
  - id: rsample-in-policy-gradient
    title: A policy gradient takes log_prob of rsample()
    sign: >-
      The loss multiplies `log_prob(action)` by a reward or an advantage, and
      `print(action.requires_grad)` shows `True`.
    remedy: |
      Draw the action with `sample()`.
      - No other term of the loss may use the action. An entropy bonus from `log_prob(action)` is
        such a term.
      - Nothing trainable may change the action after the draw.
      - If the distribution has a trainable transform, keep that transform's cache off. Otherwise
        its parameters silently get a wrong gradient.
    explanation: |
      A policy gradient asks how to make one fixed action more likely. An action from `rsample()`
      moves with the mean. For a `Normal`, `action - mean` then does not depend on the mean, and the
      mean's gradient cancels. Soft actor-critic is different: it differentiates the critic with
      respect to the action, and needs `rsample()`.

      A transform with `cache_size=1` reuses a value from the draw, which has no graph after
      `sample()`. Its own parameters then get a wrong gradient. So do those of a flow whose input
      you detach: its `log_prob` must start from the detached final action and invert the flow.
    repro: rsample-in-policy-gradient/broken.py
    fix: rsample-in-policy-gradient/fixed.py
    check: rsample-in-policy-gradient/check.py
    alternatives:
      - script: rsample-in-policy-gradient/fixed_own_draw.py
        when: >-
          you draw the action yourself from noise, nothing trainable changes it after that draw, and
          no other term of the loss uses it
        remedy: Detach the value on the line that draws it, before a tanh or any other use.
      - script: rsample-in-policy-gradient/fixed_detach.py
        when: >-
          another term of the loss needs the action's graph, and the policy's inputs do not depend
          on an earlier action that has a graph
        remedy: >-
          Give this term a `log_prob` of its own, with `action.detach()`, and keep its reward or
          advantage detached too. If a tanh squashes the action and nothing trainable follows it,
          detach the value before the tanh instead.
see_also:
  - parameter-without-gradient
  - zero-gradient
  - no-grad-fn
