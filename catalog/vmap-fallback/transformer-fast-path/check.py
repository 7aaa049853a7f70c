import torch


def check(script):
    layer, batch = script.layer, script.batch
    attention = layer.self_attn
    projected = batch @ attention.in_proj_weight.t() + attention.in_proj_bias
    query, key, value = projected.view(3, 4, 3, 2, 4).permute(2, 0, 3, 1, 4)
    heads = torch.softmax(query @ key.transpose(2, 3) / 2, dim=3) @ value
    hidden = layer.norm1(batch + attention.out_proj(heads.transpose(1, 2).flatten(2)))
    expected = layer.norm2(hidden + layer.linear2(layer.linear1(hidden).relu()))
    assert script.encoded.shape == expected.shape
    assert torch.allclose(script.encoded, expected, atol=1e-4)
