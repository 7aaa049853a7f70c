def check(script):
    assert script.loudness.tolist() == [0.0, 2.0]
    # Anomaly mode keeps the forward stack on the node; it passes through the script.
    stack = script.loudness.grad_fn.metadata.get("traceback_")
    assert stack, "the square root has no forward stack"
    assert "in <module>" in "".join(stack)
