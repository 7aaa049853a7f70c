def check(script):
    assert len(getattr(script, "slopes", [])) == len(script.starts)
    assert abs(script.trial + 6) < 1e-5
    for start, slope in zip(script.starts, script.slopes):
        assert abs(slope - 2 * (start - 3)) < 1e-5
