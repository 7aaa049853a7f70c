import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
policy = nn.Linear(4, 2)  # scores a chosen and a rejected answer
optimizer = torch.optim.SGD(policy.parameters(), lr=1.0)
prompts = torch.randn(8, 4)

reference = policy
reference = copy.deepcopy(reference)
for parameter in reference.parameters():
    parameter.requires_grad = False

for step in range(5):
    with torch.no_grad():
        reference_log_probs = reference(prompts).log_softmax(dim=1)
    chosen, rejected = (policy(prompts).log_softmax(dim=1) - reference_log_probs).t()
    loss = -F.logsigmoid(0.5 * (chosen - rejected)).mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
