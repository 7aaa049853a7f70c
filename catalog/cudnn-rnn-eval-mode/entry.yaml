# yaml-language-server: $schema=../entry.schema.json
title: backward() through a cuDNN RNN that ran in eval mode
area: backward-call
kind: error
messages:
  - "cudnn RNN backward can only be called in training mode"
  - "backward_input can only be called in training mode"
summary: |
  An `nn.LSTM`, `nn.GRU` or `nn.RNN` ran its forward pass on a GPU while in `eval()` mode, and now a
  gradient has to go through it. In that mode PyTorch calls cuDNN's inference routine, which does
  not keep the values that the backward pass needs. The same code runs on the CPU, which does not
  use cuDNN.

  What counts is the mode at the time of the *forward* pass.
causes:
  - id: left-in-eval
    title: The model is still in eval mode after validation
    sign: >-
      `model.training` is `False` in the training step, and you did not mean that: validation or
      other earlier code left the model in eval mode.
    remedy: >-
      Each time training goes on after validation, not only before the loop, call `model.train()`.
      Then call `eval()` on any part that should stay in that mode, such as a frozen BatchNorm
      layer.
    explanation: |
      Here, training works until the first validation. That code called `model.eval()`, and nothing
      switched back.
    needs: {gpus: 1}
    devices: [cuda]
    repro: left-in-eval/broken.py
    fix: left-in-eval/fixed.py
    check: left-in-eval/check.py
    traps:
      - script: left-in-eval/trap_train_before_backward.py
        fails: same-error
        harm: The forward pass has already run without keeping what the backward pass needs.
      - script: left-in-eval/trap_disable_cudnn.py
        fails: wrong-values
        harm: >-
          Without cuDNN the error goes, but training continues in eval mode. Dropout stays off, and
          BatchNorm uses its running statistics.
      - script: left-in-eval/trap_train_everything.py
        fails: wrong-values
        harm: >-
          `model.train()` alone also switches the frozen BatchNorm layer, which then overwrites its
          stored statistics.
  - id: gradients-in-eval
    title: Attribution or an attack needs gradients from a model in eval mode
    sign: >-
      The RNN is in eval mode on purpose: for example for an attribution or an attack, to train
      without dropout, or as a frozen part that gradients pass through.
    remedy: Run the forward pass under `torch.backends.cudnn.flags(enabled=False)`.
    explanation: |
      Here `eval()` is right, since you want the model as it predicts. Without cuDNN, PyTorch uses
      its own implementation of the recurrence, which is differentiable in either mode.
    clues: ["captum", "attribution", "saliency", "attack", "grad-cam", "autograd.grad("]
    needs: {gpus: 1}
    devices: [cuda]
    repro: gradients-in-eval/broken.py
    fix: gradients-in-eval/fixed.py
    check: gradients-in-eval/check.py
    traps:
      - script: gradients-in-eval/trap_train_mode.py
        fails: wrong-values
        harm: >-
          Here dropout is on again, so the attribution is random and is not that of the model as it
          predicts.
see_also: [cudnn-rnn-double-backward]
sources:
  - https://github.com/pytorch/pytorch/issues/5878
  - https://github.com/pytorch/pytorch/issues/37965
  - https://github.com/meta-pytorch/captum/issues/564
  - https://github.com/wiseodd/controlled-text-generation/issues/24
