import torch

torch.manual_seed(0)
query = torch.randn(4, requires_grad=True)
bias = torch.zeros(1, requires_grad=True)
documents = torch.randn(3, 5, 4)

scores = torch.empty(3, 5)
for step in range(2):
    for i, sentences in enumerate(documents):
        torch.mv(sentences, query.detach(), out=scores[i])
    query.grad = bias.grad = None
    (scores + bias).mean().backward()
