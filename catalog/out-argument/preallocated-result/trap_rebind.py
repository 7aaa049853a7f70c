import torch

torch.manual_seed(0)
query = torch.randn(4, requires_grad=True)
bias = torch.zeros(1, requires_grad=True)
documents = torch.randn(3, 5, 4)

for step in range(2):
    scores = torch.zeros(3, 5)
    for i, sentences in enumerate(documents):
        row = scores[i]
        row = torch.mv(sentences, query)
    query.grad = bias.grad = None
    (scores + bias).mean().backward()
