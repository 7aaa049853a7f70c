import torch

weight = torch.zeros(1, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.2)
scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=1, gamma=0.5)

for index in range(6):
    loss = ((weight - 3) ** 2).sum() / 2
    loss.backward()
    if (index + 1) % 2 == 0:
        optimizer.step()
        optimizer.zero_grad()
        scheduler.step()
