import torch
import torch.multiprocessing as mp
from torch import nn

torch.manual_seed(0)
policy, observation = nn.Linear(4, 2), torch.randn(4)
agent_end, environment_end = mp.Pipe()

action = policy(observation)
agent_end.send(action)  # <- at fault

received = environment_end.recv()
received *= 3  # the environment scales the action to its own range

action.pow(2).sum().backward()
