# yaml-language-server: $schema=../entry.schema.json
title: A second derivative goes through a cuDNN RNN
area: higher-order
kind: error
messages:
  - >-
    the derivative for '_cudnn_rnn_backward' is not implemented. Double backwards is not supported
    for CuDNN RNNs due to limitations in the CuDNN API. To run double backwards, please disable the
    CuDNN backend temporarily while running the forward pass of your RNN.
  - "the derivative for '_cudnn_rnn_backward' is not implemented"
  - "derivative for _cudnn_rnn_backward is not implemented"
  - "CudnnRNNLegacyBackward is not differentiable twice"
summary: |
  You differentiated a gradient that came through an `nn.LSTM`, `nn.GRU` or `nn.RNN` on a GPU. There
  the whole layer is one cuDNN call, and so is its backward pass. PyTorch has no derivative for that
  backward call, so the second-order terms would be missing.
causes:
  - id: gradient-penalty
    title: A gradient penalty, MAML or a Hessian-vector product uses a recurrent network
    sign: >-
      You take a gradient through a recurrent layer on a GPU with `create_graph=True`, and
      differentiate it again.
    remedy: >-
      Run the forward pass for that gradient inside
      `with torch.backends.cudnn.flags(enabled=False):`.
    explanation: |
      Examples are WGAN-GP with a recurrent critic, TRPO with a recurrent policy, and second-order
      MAML. Without cuDNN, PyTorch computes the layer one time step after another. Your other
      forward passes can keep cuDNN.
    repro: gradient-penalty/broken.py
    fix: gradient-penalty/fixed.py
    check: gradient-penalty/check.py
    needs: {gpus: 1}
    devices: [cuda]
    traps:
      - script: gradient-penalty/trap_flags_around_backward.py
        fails: same-error
        harm: >-
          The cuDNN call was recorded in the forward pass. Switching cuDNN off later is too late.
      - script: gradient-penalty/trap_drop_create_graph.py
        fails: wrong-values
        harm: >-
          The penalty becomes a constant. It shows in the logged loss, but adds nothing to the
          gradient.
see_also: [derivative-not-implemented, cudnn-rnn-eval-mode]
sources:
  - https://github.com/pytorch/pytorch/issues/5261
  - https://github.com/pytorch/pytorch/issues/25315
  - https://github.com/pytorch/pytorch/pull/26660
  - https://github.com/pytorch/pytorch/issues/5239
