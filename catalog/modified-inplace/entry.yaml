# yaml-language-server: $schema=../entry.schema.json
title: A tensor needed for the gradient was changed in place
area: in-place
kind: error
messages:
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{shape}]], which is output {output} of {node}, is at version {version}; expected version {expected} instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False)."
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{leaf_shape}]] is at version {version}; expected version {expected} instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False)."
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{shape}]], which is output {output} of {node}, is at version {version}; expected version {expected} instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True)."
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{leaf_shape}]] is at version {version}; expected version {expected} instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True)."
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{shape}]], which is output {output} of {node}, is at version {version}; expected version {expected} instead. Hint: the backtrace further above shows the operation that failed to compute its gradient. The variable in question was changed in there or anywhere later. Good luck!"
  - "one of the variables needed for gradient computation has been modified by an inplace operation: [{type} [{leaf_shape}]] is at version {version}; expected version {expected} instead. Hint: the backtrace further above shows the operation that failed to compute its gradient. The variable in question was changed in there or anywhere later. Good luck!"
  - "one of the variables needed for gradient computation has been modified by an inplace operation"
summary: |
  The forward pass saved a tensor for `backward()`, and something overwrote that tensor before
  `backward()` read it. Autograd saves a reference, not a copy, and counts the writes to each
  tensor (its "version"). It stops here because the new values could give a wrong gradient.

  The traceback shows the backward pass, not the write, so start from the shape in the message. If
  it is a weight's shape (transposed, for `nn.Linear`), look for a write to that weight after its
  use: usually `optimizer.step()`, but also a call of an embedding with `max_norm`. If it is the
  shape of a layer's output, perhaps with its first dimensions merged, look in `forward` for `+=`,
  `x[i] = ...`, `inplace=True` or a method ending in `_`.
causes:
  - id: step-before-backward
    title: The optimizer steps between a forward pass and its backward
    sign: >-
      Two networks that should each learn only from their own loss take turns, as in a GAN, and the
      second loss uses a result computed before the first network's `optimizer.step()`.
    remedy: |
      Run these in order for each loss: its forward pass, its optimizer's `zero_grad()`,
      `backward()`, `step()`. In a GAN, use `fake.detach()` in the discriminator's loss, and score
      `fake` again for the generator's.
      - This order is right only if you step on every batch.
      - Keep `step()` outside any autocast block.
    explanation: |
      `optimizer.step()` writes into the weights in place. The generator's gradient has to pass
      through the discriminator, and needs the weights that gave the scores. A new forward pass
      uses the updated weights, and `retain_graph=True` is no longer needed.

      The place of `zero_grad()` matters. The generator's `backward()` also adds to the
      discriminator's `.grad`, and that must be cleared before the discriminator's own `backward()`.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
      - {node: "Broadcast*"}
      - {leaf_shape: "*,*", type: "*Float*"}
      - {leaf_shape: "*", type: "*Float*", expected: "1"}
    torch: ">=1.5"
    repro: step-before-backward/broken.py
    fix: step-before-backward/fixed.py
    check: step-before-backward/check.py
    alternatives:
      - script: step-before-backward/fixed_inputs.py
        when: >-
          `zero_grad()` must stay where it is, as with gradient accumulation, and you use neither
          FSDP nor reentrant gradient checkpointing
        remedy: >-
          Give each loss its own forward pass in the same way. Call `backward(inputs=...)` with all
          the trainable parameters of that loss's optimizer.
        needs: {torch: ">=1.8"}
    traps:
      - script: step-before-backward/trap_retain_graph.py
        fails: same-error
        harm: "`retain_graph=True` keeps references to the weights, not their old values."
      - script: step-before-backward/trap_steps_last.py
        fails: wrong-values
        harm: >-
          If you only move both steps to the end, the generator's loss adds to the discriminator's
          gradient, and trains it to take fakes for real.
      - script: step-before-backward/trap_step_through_data.py
        fails: wrong-values
        harm: >-
          An update through `.data` hides the write, as SGD did before torch 1.5. The generator's
          gradient then mixes the old scores with the new weights.
  - id: overwritten-activation
    title: An activation's output is overwritten by `+=`, `*=` or a method ending in `_`
    sign: >-
      Your forward pass changes a layer's output with `+=`, `*=`, a method ending in `_`, or one
      assignment such as `out[:, 0] = 0`.
    remedy: |
      Use the out-of-place form, such as `out = out + x` for `out += x`.
      - This is right only if the write changes the whole output and is outside `no_grad`.
      - Later code must read the new `out`. A list item, a view or a caller's variable keeps the old
        values.
    explanation: |
      `sigmoid`, `tanh`, `softmax`, `exp` and, on current releases, `relu` compute their derivative
      from their own output, so that output must last until `backward()`. A linear layer that trains
      needs its input in the same way, so `x += linear(x)` can fail too. `out = out + x` makes a new
      tensor, and leaves the saved one as it was.
    clues:
      - {node: "*", expected: "0"}
      - {node: "Relu*"}
      - {node: "Sigmoid*"}
      - {node: "Tanh*"}
      - {node: "*Softmax*"}
      - {node: "Exp"}
      - {node: "ExpBackward*"}
      - {node: "Add*"}
      - {node: "Mul*"}
      - {node: "Div*"}
      - {node: "LeakyRelu*", expected: "1"}
      - {node: "Elu*", expected: "1"}
    repro: overwritten-activation/broken.py
    fix: overwritten-activation/fixed.py
    check: overwritten-activation/check.py
    alternatives:
      - script: overwritten-activation/fixed_clone.py
        when: >-
          the write changes a slice or a view of the output, as `out[:, 0] = 0` does, is under
          `no_grad`, or has no out-of-place form
        remedy: >-
          Keep the write. Put `out = out.clone()` before you slice it, write to it or enter
          `no_grad`, and read the result through that name only.
    traps:
      - script: overwritten-activation/trap_data.py
        fails: wrong-values
        harm: >-
          A write through `.data` is not counted, but it still happens. The derivative of `tanh` is
          then computed from the sum, and here some entries of the gradient change sign.
      - script: overwritten-activation/trap_clone_after.py
        fails: same-error
        harm: The saved tensor is already overwritten. A `clone()` helps only before the write.
  - id: inplace-module
    title: A layer with `inplace=True` overwrites what the layer before it saved
    sign: >-
      A layer with `inplace=True` takes an activation's output, or a tensor that another layer has
      read, and no skip connection uses that tensor afterwards.
    remedy: >-
      Set `inplace=False` on that layer, if nothing reads the layer's input afterwards, not even
      through a view or another name. A skip connection that does could get other values than
      before.
    explanation: |
      The write is inside `nn.Dropout(inplace=True)`, `nn.ReLU(inplace=True)` or the like. The
      message need not name that layer: here it says `Relu`, and the dropout after it does the
      damage. To list such layers, print `[name for name, m in model.named_modules() if getattr(m,
      "inplace", False)]`.
    clues:
      - {node: "Relu*"}
      - {node: "*Rnn*"}
      - {node: "LeakyRelu*"}
      - {node: "LeakyRelu*", expected: "0"}
      - {node: "Elu*"}
      - {node: "Elu*", expected: "0"}
      - {node: "Hardtanh*"}
      - {node: "Hardtanh*", expected: "0"}
      - {node: "Silu*"}
      - {node: "Silu*", expected: "0"}
      - "inplace=True"
    repro: inplace-module/broken.py
    fix: inplace-module/fixed.py
    check: inplace-module/check.py
    alternatives:
      - script: inplace-module/fixed_every_layer.py
        when: you cannot tell which layer it is
        remedy: >-
          Run `for m in model.modules(): m.inplace = False`. Keep this only if the model's output
          and the whole loss, in training mode with the same input and seed, are the same as before.
    traps:
      - script: inplace-module/trap_only_the_relu.py
        fails: same-error
        torch: ">=1.10"
        harm: >-
          Changing the ReLU that the message names is not enough. The dropout still writes into its
          output.
  - id: slice-assignment
    title: Steps are written into one tensor that earlier steps were read from
    sign: >-
      You read part of a tensor and assign the result into the same tensor, as in
      `states[t + 1] = f(states[t])`.
    remedy: >-
      If each row is written once, keep all the rows in a list, each at its own index, the starting
      one too. `torch.stack` them at the end, along the dimension that you indexed. Later code must
      read that new tensor.
    explanation: |
      A tensor and all its slices share one version counter. Here the product saves the slice
      `states[t]`. A write to another row then marks it as changed, although the two rows do not
      overlap.
    clues:
      - {node: "AsStrided*"}
      - {node: "AsStrided*", expected: "0"}
      - {node: "AsStrided*", shape: "*,*,*"}
      - {node: "Select*"}
      - {node: "Slice*"}
      - {node: "*CopySlices"}
      - {node: "IndexPut*"}
      - {node: "Select*", expected: "0"}
      - {node: "Slice*", expected: "0"}
      - {node: "*CopySlices", expected: "0"}
    repro: slice-assignment/broken.py
    fix: slice-assignment/fixed.py
    check: slice-assignment/check.py
    alternatives:
      - script: slice-assignment/fixed_clone.py
        when: you want to keep the assignment
        remedy: |
          Clone every slice that you read from that tensor, in the line that reads it, as in
          `states[t].clone()`.
          - For compiled or checkpointed code, clone outside it and pass the clone in. With a clone
            inside, the error can stay, or the gradient can silently use the new values.
    traps:
      - script: slice-assignment/trap_detach_the_read.py
        fails: wrong-values
        harm: >-
          `states[t].detach().clone()` cuts the graph between the steps, so here the gradient counts
          only the last step.
  - id: retained-state
    title: "`retain_graph=True` keeps a recurrent state tied to earlier steps"
    sign: >-
      Each iteration computes a hidden state from the previous iteration's state, and calls
      `backward(retain_graph=True)` and `step()`.
    remedy: |
      Detach each tensor of the state after the step, as in `hidden = hidden.detach()`, and remove
      `retain_graph=True`.
      - An encoder that made the first state then learns only from the first iteration.
      - A reentrant checkpoint then [needs another input that requires
        grad](../checkpoint-no-input-grad/).
    explanation: |
      This error often follows [backward a second time](../backward-second-time/), once its hint
      has been taken. The state still has the graph of the earlier batches, so `backward()` goes
      back into forward passes whose weights the optimizer has since changed.

      Detaching keeps the state's values and drops its history. This is truncated backpropagation
      through time. An LSTM's state is two tensors, `h` and `c`, and both have a history.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
      - "modules/rnn.py"
      - "RnnBackward"
    torch: ">=1.5"
    proves: values
    repro: retained-state/broken.py
    fix: retained-state/fixed.py
    check: retained-state/check.py
    traps:
      - script: retained-state/trap_reset_state.py
        fails: wrong-values
        harm: >-
          A new zero state at every step loses the values as well as the history. Here the
          recurrent weight then never learns.
  - id: ddp-buffers
    title: Under DDP, the model runs forward twice before one backward
    sign: >-
      You call a `DistributedDataParallel` model twice before one `backward()`, and the shape in the
      message is that of a buffer, such as `[C]` for a BatchNorm layer with C channels.
    remedy: >-
      Pass `broadcast_buffers=False` to `DistributedDataParallel`, if each rank may keep its own
      buffers, such as BatchNorm's running statistics. Buffers that are random or loaded must
      already be equal on all ranks.
    explanation: |
      At the start of a forward pass DDP copies rank 0's buffers into those of every rank, in place.
      The second call therefore writes into buffers that the first call saved. Without the
      broadcast, gradients are still averaged, but rank 0's buffers no longer reach the other ranks.

      From torch 2.12 on, the broadcast does not count as a write, and this program raises no error.
    clues:
      - {leaf_shape: "?"}
      - {leaf_shape: "??"}
      - {leaf_shape: "???"}
      - {leaf_shape: "????"}
      - {leaf_shape: "1,*", type: "*Long*"}
      - "parallel/distributed.py"
      - "BatchNormBackward"
    torch: "<2.12"
    needs: {torch: ">=1.5"}
    devices: [cpu]
    proves: values
    repro: ddp-buffers/broken.py
    fix: ddp-buffers/fixed.py
    check: ddp-buffers/check.py
    alternatives:
      - script: ddp-buffers/fixed_trainer.py
        when: >-
          Hugging Face's `Trainer` wraps the model, and each rank may keep its own buffers
        remedy: >-
          Set `TrainingArguments(ddp_broadcast_buffers=False)`. Buffers that are random or loaded
          must already be equal on all ranks.
        needs: {packages: [transformers, accelerate]}
        devices: [cpu]
      - script: ddp-buffers/fixed_accelerate.py
        when: >-
          Accelerate wraps the model, and each rank may keep its own buffers
        remedy: >-
          Pass `kwargs_handlers=[DistributedDataParallelKwargs(broadcast_buffers=False)]` to the
          `Accelerator`. Buffers that are random or loaded must already be equal on all ranks.
        needs: {packages: [accelerate]}
        devices: [cpu]
    traps:
      - script: ddp-buffers/trap_no_running_stats.py
        fails: wrong-values
        harm: >-
          `track_running_stats=False` removes the buffers, so in `eval()` a sample's output
          depends on the rest of its batch.
      - script: ddp-buffers/trap_bypass_wrapper.py
        fails: wrong-values
        harm: With every call made on `model.module`, DDP does not average the gradients.
  - id: updated-buffer
    title: A queue, codebook or mask is updated before backward
    sign: >-
      Your own code updates a tensor that needs no gradient, such as a queue, a mask or an index,
      after the forward pass has used it and before `backward()`.
    remedy: |
      Use a clone in the line that reads the tensor before the update, as in
      `queries @ queue.clone()`, and keep updating the original.
      - For compiled or checkpointed code, clone outside it and pass the clone in. With a clone
        inside, the gradient can silently use the new values.
    explanation: |
      A tensor can be saved although it needs no gradient itself: the gradient of `queries @ queue`
      with respect to `queries` is computed from the queue. `torch.no_grad()` around the update
      does not help, because writes under it are counted too.

      `torch.compile` can remove a clone. A checkpoint runs its code again during `backward()`, and
      then clones the new values.
    clues:
      - {leaf_shape: "*", expected: "0"}
      - {leaf_shape: "*", version: "1"}
      - {type: "*Long*"}
      - {type: "*Bool*"}
      - {type: "*Byte*"}
    repro: updated-buffer/broken.py
    fix: updated-buffer/fixed.py
    check: updated-buffer/check.py
    alternatives:
      - script: updated-buffer/fixed_update_later.py
        when: nothing reads the updated tensor before `backward()`
        remedy: Move the update to after `backward()`.
    traps:
      - script: updated-buffer/trap_detach.py
        fails: same-error
        harm: "`detach()` copies nothing. Its result shares the memory and the version counter."
      - script: updated-buffer/trap_data.py
        fails: wrong-values
        harm: >-
          After a write through `.data`, the loss comes from the old keys and its gradient from the
          new ones.
      - script: updated-buffer/trap_update_first.py
        fails: wrong-values
        harm: If the update moves before the forward pass, the loss is computed from other keys.
  - id: undetached-target
    title: A target, an advantage or an old log-probability still has its graph
    sign: >-
      The loss uses a value from before the last `step()` as a constant, such as PPO's old
      log-probabilities or an advantage, and that value's `requires_grad` is `True`.
    remedy: >-
      Detach the value in the loss that should treat it as a constant, and remove
      `retain_graph=True`.
    explanation: |
      `backward()` follows the value into the forward pass that made it, whose weights have since
      changed. That gradient was never wanted. Here it cancels the policy's true gradient in the
      first epoch.

      Detach it in that loss only: a critic's own loss still needs predictions that are not
      detached.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
    torch: ">=1.5"
    repro: undetached-target/broken.py
    fix: undetached-target/fixed.py
    check: undetached-target/check.py
    traps:
      - script: undetached-target/trap_compute_again.py
        fails: wrong-values
        harm: >-
          If the old log-probabilities are computed again after each step, they are the new ones.
          The ratio is then always 1. Here they keep their graph, and the policy's gradient is zero.
  - id: computed-once
    title: A network's output is computed once and used for several steps
    sign: >-
      A tensor such as `embeddings = encoder(nodes)` is computed before the loop that steps, and the
      encoder should learn through it.
    remedy: >-
      If the encoder should learn, compute the tensor again in every iteration, and remove
      `retain_graph=True`.
    explanation: |
      The tensor and its graph belong to the weights from before the first step. `retain_graph=True`
      keeps that graph, but does not bring it up to date.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
    torch: ">=1.5"
    repro: computed-once/broken.py
    fix: computed-once/fixed.py
    check: computed-once/check.py
    traps:
      - script: computed-once/trap_detach.py
        fails: wrong-values
        harm: With the tensor detached, the head learns and the encoder gets no gradient.
  - id: shared-layers
    title: Two losses train the same layers, with a step after each
    sign: >-
      One forward pass gives two losses that should both train the same layers, and each loss has
      its own `backward()` and `step()`.
    remedy: |
      Add the losses. Call every `zero_grad()`, then one `backward()`, then every `step()`.
      - This is right only if each layer should learn from the sum of all losses that reach it, at
        one learning rate.
      - Keep each parameter in only one optimizer.
      - Update a GradScaler only after the last step.
    explanation: |
      The first `step()` changes the shared weights, which the second `backward()` needs. The
      gradient of a sum is the sum of the gradients, so one `backward()` gives both.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
    torch: ">=1.5"
    repro: shared-layers/broken.py
    fix: shared-layers/fixed.py
    check: shared-layers/check.py
    traps:
      - script: shared-layers/trap_only_the_step.py
        fails: wrong-values
        harm: >-
          If only `step()` moves to the end, the second `zero_grad()` erases the first loss's
          gradient.
  - id: inplace-before-skip
    title: An in-place layer also changes what a skip connection carries
    sign: >-
      A block computes `x + branch(x)`, the branch starts with a layer that has `inplace=True`, and
      the model's outputs must stay as they are, as with pretrained weights.
    remedy: >-
      Put `x = x.clone()` at the top of the block. Check that the outputs and the loss stay the
      same: code that uses the block's input afterwards, such as a U-Net's long skip connection, no
      longer sees the write.
    explanation: |
      The in-place ReLU changes `x` before the sum reads it, so the skip connection carries
      `relu(x)` and not `x`. Weights that were trained with this code expect that. The clone takes
      the write, and both paths read it as before.
    clues:
      - {node: "Relu*"}
    repro: inplace-before-skip/broken.py
    fix: inplace-before-skip/fixed.py
    check: inplace-before-skip/check.py
    traps:
      - script: inplace-before-skip/trap_inplace_false.py
        fails: wrong-values
        harm: >-
          With `inplace=False` the skip connection carries `x`. That is another model, with other
          outputs for the same weights.
  - id: simultaneous-updates
    title: Two networks should both be updated from the weights before either step
    sign: >-
      You compute the losses of two separate networks before either `step()`, and you want both
      gradients from those weights, not one update after the other.
    remedy: |
      Call both `backward()` before either `step()`, the first with `retain_graph=True`. Give each,
      as `inputs`, all its own optimizer's trainable parameters.
      - Update a GradScaler only after both steps.
      - Do not do this with FSDP or reentrant checkpointing: layers can silently get no gradient.
    explanation: |
      Here both losses pass through both networks. `inputs` limits the parameters whose `.grad` a
      `backward()` adds to, so each network gets only the gradient of its own loss. Leave frozen
      parameters out of `inputs`, since they raise an error.
    clues:
      - {node: "TBackward*"}
      - {node: "AsStrided*", shape: "*,*"}
    needs: {torch: ">=1.8"}
    repro: simultaneous-updates/broken.py
    fix: simultaneous-updates/fixed.py
    check: simultaneous-updates/check.py
    traps:
      - script: simultaneous-updates/trap_without_inputs.py
        fails: wrong-values
        harm: Without `inputs`, the generator's loss adds to the discriminator's gradient.
      - script: simultaneous-updates/trap_summed_losses.py
        fails: wrong-values
        harm: If you add the losses, each network also learns from the loss of its opponent.
      - script: simultaneous-updates/trap_reentrant_checkpoint.py
        fails: wrong-values
        torch: ">=1.11"
        harm: >-
          `inputs` does not find weights inside a checkpoint with `use_reentrant=True`. Here the
          discriminator gets no gradient from the real samples, and nothing is raised.
  - id: skip-meant-unchanged
    title: An in-place layer overwrites an input that a skip connection should carry unchanged
    sign: >-
      A block computes `x + branch(x)`, the branch starts with a layer that has `inplace=True`, and
      you train from scratch.
    remedy: >-
      Set `inplace=False` on that layer, if the skip connection should carry `x` as it came in. This
      can change the model's outputs.
    explanation: |
      Here the in-place ReLU overwrites `x`, which the layer before it saved. It also runs before
      the sum, so the skip connection carries `relu(x)`. Without the write it carries `x`.
    clues:
      - {node: "Relu*"}
    repro: skip-meant-unchanged/broken.py
    fix: skip-meant-unchanged/fixed.py
    check: skip-meant-unchanged/check.py
    traps:
      - script: skip-meant-unchanged/trap_clone.py
        fails: wrong-values
        harm: >-
          `x = x.clone()` at the top of the block ends the error, but the skip connection still
          carries `relu(x)`.
see_also: [leaf-inplace, multi-view-inplace, backward-second-time, saved-tensor-overwritten]
sources:
  - https://github.com/pytorch/pytorch/issues/39141
  - https://github.com/pytorch/pytorch/issues/22095
  - https://github.com/pytorch/pytorch/issues/110363
  - https://github.com/pytorch/pytorch/pull/175851
  - https://github.com/pytorch/vision/issues/7174
  - https://github.com/argusswift/YOLOv4-pytorch/issues/247
  - https://github.com/huggingface/transformers/issues/24996
  - https://github.com/NVlabs/FUNIT/issues/53
