import torch
import transformers
from torch import nn


class Wrapper(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.language_model = transformers.LlamaForCausalLM(config)

    def forward(self, input_ids, labels):
        return self.language_model(input_ids, labels=labels, use_cache=False)


torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = Wrapper(config)
tokens = torch.randint(16, (4, 6))
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)

rows = [{"input_ids": x, "labels": x} for x in tokens]
model.language_model.activation_checkpointing_enable(
    activation_checkpointing_kwargs={"use_reentrant": False}
)
transformers.Trainer(model, arguments, train_dataset=rows).train()
