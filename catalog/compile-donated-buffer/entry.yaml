# yaml-language-server: $schema=../entry.schema.json
title: retain_graph=True on a backward pass compiled to reuse its memory
area: compile
kind: error
messages:
  - >-
    This backward function was compiled with non-empty donated buffers which requires
    create_graph=False and retain_graph=False. Please keep backward(create_graph=False,
    retain_graph=False) across all backward() function calls, or set
    torch._functorch.config.donated_buffer=False to disable donated buffer.
summary: |
  You asked to keep the graph of a compiled function, but its backward pass was compiled to reuse
  the memory of the saved activations. These are the "donated buffers". A second pass over the same
  graph could read values that the first has overwritten. The choice is made when the backward pass
  is compiled, so the error can come after steps that went well.
causes:
  - id: occasional-retain
    title: A step uses retain_graph=True on a compiled function
    sign: >-
      You pass `retain_graph=True` through a compiled function, in some steps or in all.
    remedy: >-
      Before the first compiled call, import both config modules and set
      `torch._functorch.config.donated_buffer = False` and `torch._inductor.config.fx_graph_cache =
      False`. Without the second, code cached by an earlier run can give wrong gradients with no
      error.
    explanation: |
      Look for `retain_graph=True` that starts after a warm-up or runs every few steps, for example
      to log gradient norms. Without donated buffers, the backward pass leaves the saved activations
      alone, which can raise peak memory.

      On 2.13, the default back end's cache on disk ignores `donated_buffer`. If you change only
      that and run again, the error goes, but the cached code still overwrites the activations. With
      the cache off, each run compiles again and starts more slowly.

      `create_graph=True` also keeps the graph and can give this message, but a compiled function
      [does not support a second derivative](../compile-double-backward/).
    torch: ">=2.6"
    repro: occasional-retain/broken.py
    fix: occasional-retain/fixed.py
    check: occasional-retain/check.py
    needs: {torch: ">=2.5"}
see_also: [compile-double-backward, backward-second-time]
sources:
  - https://github.com/pytorch/pytorch/pull/130580
  - https://github.com/pytorch/pytorch/pull/131038
