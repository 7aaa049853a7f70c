# yaml-language-server: $schema=../entry.schema.json
title: Variable() around something that is not a tensor
area: leaves
kind: error
messages:
  - "Variable data has to be a tensor, but got {type}"
summary: |
  `torch.autograd.Variable` was given an array, a list or a tuple, and it converts nothing. Since
  0.4 tensors take part in autograd themselves, so the wrapper is not needed. Around a tensor it is
  not harmless: it detaches the tensor.
causes:
  - id: numpy-data
    title: The data is still a NumPy array or a list of numbers
    sign: The argument of `Variable(...)` is a NumPy array or a list of plain numbers.
    remedy: >-
      Replace `Variable` with `torch.tensor`, and keep `requires_grad=True` if the call has it. Add
      the `dtype` that the model takes, here `torch.float32`.
    explanation: |
      `torch.tensor` copies the numbers into a new tensor. NumPy's default dtype is `float64` and a
      model's is `float32`. Class labels and token ids have to stay integers.
    clues: [{type: "numpy*"}]
    repro: numpy-data/broken.py
    fix: numpy-data/fixed.py
    check: numpy-data/check.py
  - id: lstm-state
    title: An LSTM's state, a tuple, is wrapped to cut its history
    sign: >-
      The argument is an LSTM's state from the previous batch, and you have already called
      `backward()` for that batch.
    remedy: >-
      Delete the `Variable(...)`, and detach each part straight after the batch's `backward()`:
      `state = tuple(part.detach() for part in state)`.
    explanation: |
      `Variable(h)` was the old way to start a new graph from a recurrent state. An LSTM's state is
      the pair `(h, c)`, so code that worked with a GRU fails when the cell is swapped. Both parts
      carry history, and both must be detached.
    clues: [{type: "tuple*"}, "hidden"]
    repro: lstm-state/broken.py
    fix: lstm-state/fixed.py
    check: lstm-state/check.py
    traps:
      - script: lstm-state/trap_zeroed.py
        fails: wrong-values
        harm: >-
          A new state of zeros also ends the error, but the network forgets everything between
          batches.
      - script: lstm-state/trap_detach_first.py
        fails: wrong-values
        harm: >-
          Detaching at the start of each batch also cuts off the first state. Here that state is
          learnt, and it gets no gradient.
  - id: state-passed-on
    title: An encoder's state is wrapped on its way to the decoder
    sign: >-
      The argument is an LSTM's state, and the coming loss should also train the steps or the
      encoder that made it.
    remedy: Remove `Variable(...)`, and pass the state on as it is.
    explanation: |
      The state's parts are already tensors, and their history is the path by which the gradient
      reaches the encoder.
    clues: [{type: "tuple*"}, "encoder"]
    repro: state-passed-on/broken.py
    fix: state-passed-on/fixed.py
    check: state-passed-on/check.py
    traps:
      - script: state-passed-on/trap_detach.py
        fails: wrong-values
        harm: >-
          Detaching the parts is right between batches. Here it leaves the encoder without a
          gradient.
