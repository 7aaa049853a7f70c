# yaml-language-server: $schema=../entry.schema.json
title: A tensor of another dtype or device is assigned to .grad
area: dtypes-devices
kind: error
messages:
  - >-
    attempting to assign a gradient with dtype '{given}' to a tensor with grad_dtype '{expected}'.
    The gradient must match the tensor's grad_dtype (defaults to the tensor's dtype). You can set
    the tensor's grad_dtype attribute with a specific dtype, or None to allow any dtype. Set
    grad_dtype with caution. Diverging the dtypes of a tensor and its gradient may break downstream
    systems that assume they match.
  - >-
    attempting to assign a gradient with dtype '{given}' to a tensor with dtype '{expected}'.
    Please ensure that the gradient and the tensor have the same dtype
  - >-
    attempting to assign a gradient with device type '{given_device}' to a tensor with device type
    '{expected_device}'. Please ensure that the gradient and the tensor are on the same device
  - >-
    attempting to assign a gradient located on device with index '{given_index}' to a tensor
    located on device with index '{expected_index}'. Please ensure that the gradient and the tensor
    are on the same device
  - "assigned grad has data of a different type"
  - "assigned grad has data located on a different device"
summary: |
  You set `.grad` by hand to a tensor whose dtype or device is not the parameter's. `backward()`
  casts the gradients that it computes, but an assignment converts nothing, and optimizers rely on
  the two being alike. In the old wording, "type" can mean either the dtype or the device.
causes:
  - id: float64-from-numpy
    title: The gradient went through NumPy and came back as float64
    sign: >-
      Your own line assigns a finished gradient, not a buffer for `backward()` to fill, and
      `print(gradient.dtype, parameter.dtype)` shows two different dtypes.
    remedy: |
      Assign `torch.empty_like(parameter).copy_(gradient)`.
      - This makes a copy, so assign it again for every step.
      - The values must fit the parameter's dtype: `float16` turns 1e-8 into 0.
      - Do not use this if you gave the parameter a `grad_dtype` of its own.
      - If the parameter is [a slice with
        gaps](../fused-optimizer-gradient-layout/#sliced-parameter), its layout is not copied. A
        fused optimizer on the CPU can then silently take a wrong step.
    explanation: |
      NumPy makes `float64` arrays by default, so averaging clients' gradients or adding noise there
      often widens them. The copy has the parameter's dtype, device and memory layout.
    clues: ["a gradient with dtype"]
    repro: float64-from-numpy/broken.py
    fix: float64-from-numpy/fixed.py
    check: float64-from-numpy/check.py
    traps:
      - script: float64-from-numpy/trap_to_parameter.py
        fails: wrong-values
        torch: ">=1.5"
        harm: >-
          `.to(parameter)` gives the right numbers, but here in another memory layout than the
          weight's. On the CPU, Adam with `fused=True` then
          [takes a wrong step](../grad-layout-contract/).
  - id: other-device
    title: A buffer for the gradient was made on another device
    sign: >-
      You assign a tensor of zeros that you made yourself, and its `device` is not the parameter's.
    remedy: >-
      Make the zeros with `torch.zeros_like(parameter)`, after the model has been moved.
    explanation: |
      By default `torch.zeros(parameter.shape)` is on the CPU, wherever the model is. The script
      uses the `meta` device, which holds no data, as a stand-in for the second device.
    clues: ["with device type", "located on device", "on a different device"]
    needs: {torch: ">=1.10"}
    repro: other-device/broken.py
    fix: other-device/fixed.py
    check: other-device/check.py
    alternatives:
      - script: other-device/fixed_flat_buffer.py
        when: the gradients are views of one flat buffer, and the parameters are contiguous
        remedy: Pass `device=parameter.device` to the call that makes the buffer.
  - id: from-other-model
    title: The gradient comes from a model on another device
    sign: You assign a gradient that was computed by a copy of the model on another device.
    remedy: >-
      Move it with `.to(parameter.device)` as you assign it. That makes a copy, so assign after
      every `backward()`, also when `.grad` is already set. After each optimizer step, clear the
      gradients of both models.
    explanation: |
      In A3C and in federated learning, a worker on a GPU often hands its gradients to a shared
      model on the CPU. Clearing the shared model's gradients leaves the worker's to add up.
    clues: ["with device type", "located on device", "on a different device"]
    needs: {gpus: 1}
    devices: [cuda]
    repro: from-other-model/broken.py
    fix: from-other-model/fixed.py
    check: from-other-model/check.py
  - id: fsdp-unfrozen-late
    title: >-
      Under FSDP2 with mixed precision, a frozen module is unfrozen after the first forward pass
    sign: >-
      The traceback passes through FSDP's `foreach_reduce`, and a sharded module had no trainable
      parameter in the model's first forward pass.
    remedy: >-
      Unfreeze the parameters before the model's first forward pass, even one under
      `torch.no_grad()`. They then train from the first step, so this is wrong if they must stay
      frozen for the first steps.
    explanation: |
      In that pass FSDP2 notes the dtype of each module's trainable parameters, and it later casts
      their gradients back to it. For a frozen module it notes none, so the gradient stays in the
      dtype of the computation.
    clues: ["foreach_reduce", "_fsdp_collectives"]
    repro: fsdp-unfrozen-late/broken.py
    fix: fsdp-unfrozen-late/fixed.py
    check: fsdp-unfrozen-late/check.py
    proves: values
    torch: "<2.14"
    needs: {torch: ">=2.8"}
    devices: [cpu]
see_also:
  - assigned-grad-size
  - grad-dtype-refused
  - invalid-gradient-device
sources:
  - https://github.com/secretflow/secretflow/issues/1056
  - https://github.com/pytorch/pytorch/issues/100174
