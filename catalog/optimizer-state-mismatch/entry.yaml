# yaml-language-server: $schema=../entry.schema.json
title: The optimizer's state is on another device, or of another dtype, than its parameter
area: optimizers
kind: error
messages:
  - >-
    Tensors of the same index must be on the same device and the same dtype except `step` tensors
    that can be CPU and float32/64, and optimizer states that can be bfloat16 for mixed-precision
    training
  - >-
    Tensors of the same index must be on the same device and the same dtype except `step` tensors
    that can be CPU and float32/64 notwithstanding
  - >-
    Tensors of the same index must be on the same device and the same dtype except `step` tensors
    that can be CPU and float32 notwithstanding
  - "expected dtype {expected} for `end` but got dtype {got}"
  - >-
    Expected all tensors to be on the same device, but found at least two devices, {first} and
    {second}!
context:
  - "Tensors of the same index"
  - "exp_avg"
  - "_multi_tensor_"
  - "_single_tensor_"
  - "step() RuntimeError: expected dtype"
summary: |
  A parameter, its gradient and the optimizer's running averages for it no longer agree in device or
  dtype. `model.to(...)` converts parameters and gradients, but not the optimizer's state. In the
  longer messages, "the same index" means the tensors that belong to one parameter.
causes:
  - id: moved-after-loading
    title: The model is moved after the optimizer's state was loaded
    sign: >-
      The first step after resuming fails, and you move the model to the GPU after
      `optimizer.load_state_dict`.
    remedy: Move the model first, then create the optimizer and load its state.
    explanation: |
      `optimizer.load_state_dict` copies the state to the device that each parameter is on at that
      moment. The state stays there when the model moves on to the GPU.
    clues: ["at least two devices"]
    needs: {torch: ">=2.1", gpus: 1}
    devices: [cuda]
    proves: values
    repro: moved-after-loading/broken.py
    fix: moved-after-loading/fixed.py
    check: moved-after-loading/check.py
    alternatives:
      - script: moved-after-loading/fixed_reload.py
        when: you cannot change that order
        remedy: After the move, call `optimizer.load_state_dict(optimizer.state_dict())`.
  - id: integer-step
    title: Hand-made optimizer state counts its steps in an integer tensor
    sign: >-
      Your code writes `optimizer.state` itself, and the `dtype` of its `"step"` is `torch.int64`.
    remedy: >-
      Store `step` as a float tensor, a new one for each parameter: `torch.tensor(float(step))`.
    explanation: |
      The `foreach` implementation needs `step` as a float tensor. It is the default on a GPU and
      not on the CPU, so the same code can run on the CPU.
    needs: {torch: ">=2.1"}
    proves: values
    repro: integer-step/broken.py
    fix: integer-step/fixed.py
    check: integer-step/check.py
  - id: cast-after-step
    title: The model is cast to float64 after training has begun
    sign: You call `model.double()` after the optimizer has taken a step.
    remedy: >-
      After the cast, call `optimizer.load_state_dict(optimizer.state_dict())`. Under DDP, also wrap
      the inner model in a new DDP, since [a cast stops the
      averaging](../ddp-gradients-not-averaged/#cast-after-wrapping).
    explanation: |
      Adam's averages kept the old dtype. The `end` in the message is the gradient, which `lerp_`
      mixes into the average. Loading the state into the same optimizer converts it to each
      parameter's dtype.
    clues: ["for `end`", "got dtype double"]
    torch: ">=2.1"
    proves: values
    repro: cast-after-step/broken.py
    fix: cast-after-step/fixed.py
    check: cast-after-step/check.py
    traps:
      - script: cast-after-step/trap_new_optimizer.py
        fails: wrong-values
        harm: >-
          A new optimizer forgets the running averages and the step count, so it takes another step
          than the interrupted run would have.
  - id: half-after-step
    title: The model is cast to half precision after training has begun
    sign: >-
      You call `model.half()`, or cast the model to float16 or bfloat16 in another way, for
      validation or export, and then go on training.
    remedy: >-
      Each time, cast a copy instead, as in `copy.deepcopy(model).half()`. Go on training the
      original, which stays in float32.
    explanation: |
      `half()` changes the model in place, and Adam's averages stay float32. Converting them too is
      not safe: in float16, the square of a small gradient and Adam's epsilon both round to zero.
      With `nn.utils.weight_norm` or `nn.utils.spectral_norm`, the copy can raise [an error of its
      own](../deepcopy-non-leaf/).
    clues: ["for `end`", "got dtype c10::Half"]
    torch: ">=2.1"
    proves: values
    repro: half-after-step/broken.py
    fix: half-after-step/fixed.py
    check: half-after-step/check.py
    traps:
      - script: half-after-step/trap_convert_state.py
        torch: ">=2.3"
        fails: wrong-values
        harm: >-
          Converting the optimizer's state to float16 removes the error. With small gradients the
          step then divides by zero, and the weight is no longer finite.
sources:
  - https://github.com/pytorch/pytorch/issues/127197
  - https://github.com/modelscope/ms-swift/issues/596
