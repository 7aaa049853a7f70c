# What fails on the stand-in, under what it lacks. A test fails if one of them starts to pass.
catalog:
  Triton, for torch.compile, and CUDA graphs:
    - cudagraphs-output-overwritten/accumulated-gradients/broken.py
    - cudagraphs-output-overwritten/accumulated-gradients/fixed.py
    - cudagraphs-output-overwritten/kept-output/broken.py
    - cudagraphs-output-overwritten/kept-output/fixed.py
    - flex-attention-learnt-bias/indexed-twice/broken.py
    - flex-attention-learnt-bias/indexed-twice/fixed.py
    - flex-attention-learnt-bias/indexed-twice/trap_detach.py
  cuDNN:
    - cudnn-rnn-double-backward/gradient-penalty/broken.py
    - cudnn-rnn-double-backward/gradient-penalty/trap_flags_around_backward.py
    - cudnn-rnn-eval-mode/gradients-in-eval/broken.py
    - cudnn-rnn-eval-mode/left-in-eval/broken.py
    - cudnn-rnn-eval-mode/left-in-eval/trap_train_before_backward.py
  fused attention kernels:
    - attention-nondeterministic/warn-only/broken.py
    - sdpa-mask-only-gradient/learnt-bias/broken.py
    - derivative-not-implemented/fused-attention/broken.py
    - derivative-not-implemented/fused-attention/trap_math_in_backward.py
    - forward-ad-not-implemented/fused-attention/broken.py
    - vmap-fallback/fused-attention/broken.py
  CUDA's nondeterministic kernels:
    - nondeterministic-backward/adaptive-pooling/broken.py
    - nondeterministic-backward/adaptive-pooling/trap_off_in_forward.py
    - nondeterministic-backward/grid-sampling/broken.py
  streams, and the capture of CUDA graphs:
    - accumulate-grad-stream-mismatch/ddp-built-on-side-stream/broken.py
    - accumulate-grad-stream-mismatch/ddp-built-on-side-stream/fixed.py
    - accumulate-grad-stream-mismatch/old-loss-alive/broken.py
    - accumulate-grad-stream-mismatch/old-loss-alive/fixed.py
    - cuda-graph-backward-waits/value-read-in-step/broken.py
    - cuda-graph-backward-waits/value-read-in-step/fixed.py
    - cuda-graph-legacy-stream/old-loss-alive/broken.py
    - cuda-graph-legacy-stream/old-loss-alive/fixed.py
    - cuda-graph-legacy-stream/sample-has-history/broken.py
    - cuda-graph-legacy-stream/sample-has-history/fixed.py
    - cuda-graph-legacy-stream/sample-has-history/trap_detach_only.py
  CUDA's own kernel for unscaling, which refuses bfloat16:
    - unscale-bfloat16-gradients/scaler-with-bfloat16/broken.py
  NCCL:
    - fsdp-offload-clipping/nccl-only/broken.py
    - fsdp-offload-clipping/nccl-only/fixed.py
tracer:
  streams, for DDP:
    - errors/ddp_heads_take_turns.py
    - errors/ddp_spare_head.py
  a way onto the device but a default, which turns the fast path off and breaks DataLoader workers:
    - healthy/encoder_fast_path.py
    - healthy/loader_workers.py
