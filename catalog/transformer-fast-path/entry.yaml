# yaml-language-server: $schema=../entry.schema.json
title: A TransformerEncoder gives other values without gradients
area: gpu-kernels
kind: silent
symptoms:
  - "It trains, but worse than it should"
  - "nn.TransformerEncoder gives different outputs under torch.no_grad() or when frozen."
summary: |
  In eval mode, `nn.TransformerEncoder` can take a fast path when it runs under `torch.no_grad()` or
  is frozen. With some masks that path gives other values, so a layer that trains on them gets other
  gradients. The switch that turns it off holds for the whole process.
causes:
  - id: float-mask
    title: The attention mask holds a bias
    sign: >-
      The encoder is in eval mode, and its float `mask` has values other than 0 and `-inf`, such as
      a position bias.
    remedy: Call `torch.backends.mha.set_fastpath_enabled(False)` before the first forward pass.
    explanation: |
      The fast path does not add the mask to the attention scores, as the ordinary path does.
    repro: float-mask/broken.py
    fix: float-mask/fixed.py
    check: float-mask/check.py
    needs: {torch: ">=2.3"}
    devices: [cpu]  # a default device, which `verify` sets for a GPU, turns the fast path off
  - id: padded-positions
    title: The outputs at padded positions are used
    sign: >-
      You pass `src_key_padding_mask` and use the outputs at padded positions, as in a plain mean,
      and in eval mode they differ between a pass with gradients and one without.
    remedy: >-
      To get the values that the encoder gives with gradients, call
      `torch.backends.mha.set_fastpath_enabled(False)` before the first forward pass. A plain mean
      still includes the padding.
    explanation: |
      The fast path drops the padding at the end of each sequence and puts zeros there, which a
      final LayerNorm turns into its bias. The outputs for the real tokens agree.
    repro: padded-positions/broken.py
    fix: padded-positions/fixed.py
    check: padded-positions/check.py
    needs: {torch: ">=2.3"}
    devices: [cpu]  # a default device, which `verify` sets for a GPU, turns the fast path off
see_also: [graph-kept-across-steps, vmap-fallback]
