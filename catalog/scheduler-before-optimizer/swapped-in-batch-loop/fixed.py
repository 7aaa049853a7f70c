import torch

weight = torch.zeros(1, requires_grad=True)
batches = [torch.tensor([3.0]), torch.tensor([1.0])]
optimizer = torch.optim.SGD([weight], lr=0.2)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 - step / 4)

for epoch in range(2):
    for targets in batches:
        optimizer.zero_grad()
        loss = ((weight - targets) ** 2).sum()
        loss.backward()
        optimizer.step()
        scheduler.step()
