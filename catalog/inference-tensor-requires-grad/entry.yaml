# yaml-language-server: $schema=../entry.schema.json
title: requires_grad is set on a tensor made in inference mode
area: inference-mode
kind: error
messages:
  - "Setting requires_grad=True on inference tensor outside InferenceMode is not allowed."
summary: |
  You switched on `requires_grad` for a tensor that was created under `torch.inference_mode()`. Such
  a tensor lacks the version counter that autograd uses to notice overwritten values.
  `nn.Parameter(x)` sets the same flag. So does unfreezing a model: if its weights are the inference
  tensors, see [a model that was built in inference mode](../inference-tensor-saved/).
causes:
  - id: input-from-inference-mode
    title: Saliency, an attack or latent optimisation starts from an inference-mode result
    sign: You want the gradient of an input or a latent `x`, and `x.is_inference()` is `True`.
    remedy: |
      After the `inference_mode` block has ended, continue with a copy: `x =
      x.clone().requires_grad_()`. If an optimizer should update `x`, build it after this line.
      - Do not also set `requires_grad` inside the block. The copy is then [not a
        leaf](../non-leaf-grad/), and its `.grad` stays `None`.
    explanation: |
      The image was preprocessed, or the latent encoded, by evaluation code. A clone that is made
      outside inference mode is an ordinary tensor with the same values.
    repro: input-from-inference-mode/broken.py
    fix: input-from-inference-mode/fixed.py
    check: input-from-inference-mode/check.py
    needs: {torch: ">=1.9"}
    traps:
      - script: input-from-inference-mode/trap_detach.py
        fails: same-error
        harm: "`.detach()` shares the memory, so its result is still an inference tensor."
      - script: input-from-inference-mode/trap_enable_grad_inside.py
        fails: other-error
        message: "does not require grad and does not have a grad_fn"
        harm: >-
          Inside the block the flag can be set, but `torch.enable_grad()` does not end inference
          mode. No graph is recorded, and [`backward()` fails](../no-grad-fn/).
see_also: [inference-tensor-saved]
