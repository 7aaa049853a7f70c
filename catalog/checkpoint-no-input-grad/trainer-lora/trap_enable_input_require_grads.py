import tempfile

import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM, Trainer, TrainingArguments

config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=2,
    num_attention_heads=2,
    initializer_range=0.5,
)
lora = LoraConfig(
    r=2, target_modules=["v_proj"], modules_to_save=["lm_head"], init_lora_weights=False
)
torch.manual_seed(0)
model = get_peft_model(LlamaForCausalLM(config), lora)
features = torch.randn(1, 4, 8)  # from a frozen image or audio encoder
tokens = torch.tensor([[1, 5, 7, 2]])

model.enable_input_require_grads()
arguments = TrainingArguments(
    tempfile.mkdtemp(),
    gradient_checkpointing=True,
    gradient_checkpointing_kwargs={"use_reentrant": True},
    max_steps=2,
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
samples = [{"inputs_embeds": features[0], "labels": tokens[0]}]
Trainer(model, arguments, train_dataset=samples).train()
