# yaml-language-server: $schema=../entry.schema.json
title: A computed tensor is sent to another process
area: conversions
kind: error
messages:
  - "Cowardly refusing to serialize non-leaf tensor which requires_grad, since autograd does not support crossing process boundaries. If you just want to transfer the data, call detach() on the tensor before serializing (e.g., putting it on the queue)."
summary: |
  A tensor with a `grad_fn` was put on a queue or a pipe, or passed to or returned from a worker
  process. Its graph lives in this process and cannot go with it, so a `backward()` on the other
  side would never reach your weights. A `Queue` pickles in a background thread, so there the
  message is printed and the receiver just waits. The tensor can also be [an activation kept on a
  model](../deepcopy-non-leaf/) that you send.
causes:
  - id: sent-output
    title: A model's output is sent as data
    sign: >-
      The other process uses the tensor as data, and the sender's model should not learn from a loss
      over there.
    remedy: |
      Send `tensor.detach().clone()`.
      - The sending process must stay alive until the tensor is received, or receiving it can fail.
    explanation: |
      An action for an environment's process, or a prediction for a logger, needs no graph on the
      other side. The original tensor keeps its graph, so the sender can still train on it. The two
      processes share the memory of a tensor that is sent, which is why it should be a copy.
    devices: [cpu]
    proves: values
    repro: sent-output/broken.py
    fix: sent-output/fixed.py
    check: sent-output/check.py
    alternatives:
      - script: sent-output/fixed_no_grad.py
        when: >-
          the sender does not train on this forward pass either, and runs it outside
          [autocast](../no-grad-fn/#autocast-cache)
        remedy: |
          Compute the tensor under `with torch.no_grad():`, and send `tensor.clone()`.
          - The sending process must stay alive until the tensor is received, or receiving can fail.
          - If the tensor is a view of a parameter, clone it inside the block. A clone made outside
            gives the same error.
          - A TransformerEncoder in eval mode [can then give other
            values](../transformer-fast-path/).
    traps:
      - script: sent-output/trap_detach_only.py
        fails: wrong-values
        harm: >-
          With `detach()` alone, the receiver's write also changes the sender's tensor, and autograd
          does not notice. Here the sender's gradient is three times too large.
  - id: gradient-across-processes
    title: The loss is computed in another process
    sign: >-
      The other process computes a loss from the tensor, and that loss should train the sender's
      model.
    remedy: |
      Send the detached tensor. The receiver calls `requires_grad_()` on it, runs `backward()` and
      sends its `.grad` back. The sender then calls `output.backward(gradient)`.
      - This is right only if neither process uses a GradScaler.
      - Each process must stay alive until its tensor is received, or receiving it can fail.
    explanation: |
      In split learning and hand-made pipelines the gradient has to cross between processes.
      Autograd will not carry it, but the chain rule needs just one tensor in each direction. The
      script plays both ends of the pipe in one process.
    devices: [cpu]
    repro: gradient-across-processes/broken.py
    fix: gradient-across-processes/fixed.py
    check: gradient-across-processes/check.py
    traps:
      - script: gradient-across-processes/trap_detach_only.py
        fails: wrong-values
        harm: With `detach()` alone the server's half trains and the client's half never does.
see_also: [out-argument, deepcopy-non-leaf]
