name: A fix that did not work
description: You followed an entry or a finding, and the error stayed or the training went wrong.
labels: [wrong-advice]
body:
  - type: input
    id: entry
    attributes:
      label: The entry and the cause
      placeholder: modified-inplace/step-before-backward
    validations:
      required: true
  - type: dropdown
    id: outcome
    attributes:
      label: What happened after the change
      options:
        - The error was gone, but the gradients or the training were wrong
        - The same error
        - Another error
        - The entry says something that is false
    validations:
      required: true
  - type: textarea
    id: program
    attributes:
      label: Your code before and after, or a small script that shows it
      description: Issues are public. Take out private paths and data first.
      render: python
  - type: input
    id: versions
    attributes:
      label: PyTorch release, device and libraries
      placeholder: 2.13.0, CUDA, Transformers 5.27
    validations:
      required: true
