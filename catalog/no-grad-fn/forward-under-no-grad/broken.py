import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
adapter, backbone, head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 2)
q_network = nn.Sequential(adapter, backbone, head)  # the backbone should stay fixed
states, actions, returns = torch.randn(8, 4), torch.randint(2, (8, 1)), torch.randn(8, 1)


@torch.no_grad()
def action_values(state):
    return q_network(state)


next_action = action_values(states[0]).argmax()

chosen = action_values(states).gather(1, actions)  # <- at fault
loss = F.mse_loss(chosen, returns)
loss.backward()
