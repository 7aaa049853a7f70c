import torch


def check(script):
    gru = script.encoder
    assert len(script.summaries) == len(script.sequences)
    for sequence, summary in zip(script.sequences, script.summaries):
        state = torch.zeros(4)
        for token in sequence:
            x = (gru.weight_ih_l0 @ token + gru.bias_ih_l0).chunk(3)
            h = (gru.weight_hh_l0 @ state + gru.bias_hh_l0).chunk(3)
            reset, update = torch.sigmoid(x[0] + h[0]), torch.sigmoid(x[1] + h[1])
            state = update * state + (1 - update) * torch.tanh(x[2] + reset * h[2])
        # cuDNN may run the layer in TF32.
        assert torch.allclose(summary, state, atol=5e-3)
