import torch
from torch import nn


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.TransformerEncoderLayer(8, 2, 16, dropout=0, batch_first=True)

    def forward(self, tokens):
        # A penalty for distance. The fast path would read it as a mask of True and False.
        position = torch.arange(float(tokens.shape[1]))
        return self.layer(tokens, src_mask=-0.5 * (position[:, None] - position).abs())


torch.manual_seed(0)
model = Encoder()
validation = torch.randn(200, 5, 8)

torch.backends.mha.set_fastpath_enabled(False)
model.eval()
predictions = []
with torch.no_grad():
    for batch in validation.split(4):
        predictions.append(model(batch))
