# What fails on the stand-in, under what it lacks. A test fails if one of them starts to pass.
catalog:
  Triton, for torch.compile, and CUDA graphs:
    - cudagraphs-output-overwritten/accumulated-gradients/broken.py
    - cudagraphs-output-overwritten/accumulated-gradients/fixed.py
    - cudagraphs-output-overwritten/kept-output/broken.py
    - cudagraphs-output-overwritten/kept-output/fixed.py
  cuDNN:
    - cudnn-rnn-double-backward/gradient-penalty/broken.py
    - cudnn-rnn-double-backward/gradient-penalty/trap_flags_around_backward.py
    - cudnn-rnn-eval-mode/gradients-in-eval/broken.py
    - cudnn-rnn-eval-mode/left-in-eval/broken.py
    - cudnn-rnn-eval-mode/left-in-eval/trap_train_before_backward.py
  fused attention kernels:
    - derivative-not-implemented/fused-attention/broken.py
    - derivative-not-implemented/fused-attention/trap_math_in_backward.py
    - forward-ad-not-implemented/fused-attention/broken.py
    - vmap-fallback/fused-attention/broken.py
  CUDA's nondeterministic kernels:
    - nondeterministic-backward/adaptive-pooling/broken.py
    - nondeterministic-backward/adaptive-pooling/trap_off_in_forward.py
    - nondeterministic-backward/grid-sampling/broken.py
tracer: {}
