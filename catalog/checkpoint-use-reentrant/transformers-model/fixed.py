import tempfile

import torch
from transformers import LlamaConfig, LlamaForCausalLM, Trainer, TrainingArguments

config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=2,
    num_attention_heads=2,
    initializer_range=0.5,
)
torch.manual_seed(0)
model = LlamaForCausalLM(config).train()
tokens = torch.tensor([[1, 5, 7, 2]])

arguments = TrainingArguments(
    tempfile.mkdtemp(),
    gradient_checkpointing=True,
    gradient_checkpointing_kwargs={"preserve_rng_state": True, "use_reentrant": False},
    max_steps=1,
    per_device_train_batch_size=1,
    optim="sgd",
    learning_rate=0.1,
    lr_scheduler_type="constant",
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
Trainer(model, arguments, train_dataset=[{"input_ids": tokens[0], "labels": tokens[0]}]).train()
