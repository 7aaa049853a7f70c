# yaml-language-server: $schema=../entry.schema.json
title: autograd.grad() is asked about a tensor that does not require grad
area: backward-call
kind: error
messages:
  - "One of the differentiated Tensors does not require grad"
  - "One of the differentiated Variables does not require grad"
summary: |
  A tensor that you listed in `inputs` has `requires_grad=False`. The forward pass treated it as a
  constant and kept no way back to it. Its gradient is unknown, which is not the same as zero, so
  `allow_unused=True` does not help.

  `[t.requires_grad for t in inputs]` shows which one it is. If the *output* lacks the flag, you get
  [a different message](../no-grad-fn/).
causes:
  - id: data-not-marked
    title: The gradient is taken with respect to data
    sign: >-
      The tensor without `requires_grad` is floating-point data that goes into the model, such as a
      batch of images.
    remedy: >-
      In every round, call `requires_grad_()` on that tensor first. Then compute everything that the
      prediction takes from it outside `no_grad`, or part of the gradient is lost. Where `no_grad`
      kept a layer from learning, freeze that layer's parameters instead.
    explanation: |
      Attacks, saliency maps and gradient penalties differentiate with respect to the input, and
      data does not require grad by default. In an iterative attack, `detach()` gives a new tensor
      without the flag in each round.
    proves: values
    repro: data-not-marked/broken.py
    fix: data-not-marked/fixed.py
    check: data-not-marked/check.py
    traps:
      - script: data-not-marked/trap_allow_unused.py
        fails: same-error
        harm: The flag applies only to tensors that require grad and were not reached.
      - script: data-not-marked/trap_marked_afterwards.py
        fails: other-error
        message: "appears to not have been used in the graph"
        harm: >-
          The graph was recorded without the input, so the error only becomes ["not used in the
          graph"](../unused-input/).
  - id: frozen-parameters
    title: model.parameters() includes frozen ones
    sign: You pass `model.parameters()`, and you have frozen some of them on purpose.
    remedy: >-
      Pass only `[p for p in model.parameters() if p.requires_grad]`. Then `zip` the results with
      that same list. With `model.parameters()`, they can go to the wrong parameters with no error.
    explanation: |
      It begins when you freeze a backbone or add adapters. `backward()` skips frozen parameters,
      but meta-learning, Hessian and influence code hands the whole list to `autograd.grad`.
    clues: ["parameters()", "learn2learn", "higher/", "maml"]
    proves: values
    repro: frozen-parameters/broken.py
    fix: frozen-parameters/fixed.py
    check: frozen-parameters/check.py
    traps:
      - script: frozen-parameters/trap_unfreeze.py
        fails: wrong-values
        harm: >-
          Setting the flag on every parameter ends the error, but the layers that you froze now get
          gradients.
  - id: frozen-activation
    title: The tensor is an activation inside a frozen network
    sign: >-
      The tensor without `requires_grad` is the output of a frozen layer, such as a feature map for
      Grad-CAM.
    remedy: >-
      Call `requires_grad_()` on the activation, before any layer uses it. From there on, compute
      the prediction outside `no_grad`, or part of the gradient is lost. Where `no_grad` kept a
      later layer from learning, freeze that layer's parameters instead.
    explanation: |
      An activation requires grad only if something before it does, and in a frozen backbone nothing
      does. The output still has a graph, through the trainable head. Marking the activation starts
      the recording there, and leaves the backbone frozen. It is then a leaf, which [cannot be
      changed in place](../leaf-inplace/).
    clues: ["gradcam", "grad_cam", "compute_layer_gradients", "feature_map"]
    proves: values
    repro: frozen-activation/broken.py
    fix: frozen-activation/fixed.py
    check: frozen-activation/check.py
    alternatives:
      - script: frozen-activation/fixed_input.py
        when: an in-place layer comes next, and the network's input is a float tensor
        remedy: |
          Call `requires_grad_()` on the network's input, and compute the prediction outside
          `no_grad`.
          - You get the gradient of the activation as the in-place layer left it, not as it was
            before.
          - Where `no_grad` kept a layer from learning, freeze that layer's parameters instead.
see_also: [unused-input, no-grad-fn]
sources:
  - https://github.com/pytorch/pytorch/issues/56876
  - https://github.com/facebookresearch/higher/issues/8
