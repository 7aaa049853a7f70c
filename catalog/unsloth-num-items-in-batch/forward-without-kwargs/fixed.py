from unsloth.models._utils import patch_gradient_accumulation_fix  # isort: skip
import torch
import transformers


class ChatForCausalLM(transformers.LlamaForCausalLM):
    def forward(self, input_ids, labels, **kwargs):
        return super().forward(input_ids, labels=labels, **kwargs)


patch_gradient_accumulation_fix(transformers.Trainer)  # unsloth calls this when it adds adapters
torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = ChatForCausalLM(config)
tokens = torch.randint(16, (2, 6))
labels = tokens.masked_fill(torch.arange(6) < torch.tensor([[1], [5]]), -100)
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
    per_device_train_batch_size=1,
    gradient_accumulation_steps=2,
)

rows = [{"input_ids": x, "labels": y} for x, y in zip(tokens, labels)]
transformers.Trainer(model, arguments, train_dataset=rows).train()
