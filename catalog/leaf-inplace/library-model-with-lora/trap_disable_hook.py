import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM, Trainer, TrainerCallback, TrainingArguments


class DownloadedModel(LlamaForCausalLM):
    """Stands for model code that you cannot edit."""

    def forward(self, input_ids, labels, **ignored):
        embeds = self.get_input_embeddings()(input_ids)
        embeds *= 4
        return super().forward(inputs_embeds=embeds, labels=labels, use_cache=False)


class KeepGradients(TrainerCallback):
    def on_pre_optimizer_step(self, args, state, control, model, **ignored):
        gradients.update({name: p.grad for name, p in model.named_parameters()})


torch.manual_seed(0)
config = LlamaConfig(
    vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2
)
lora = LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
model = get_peft_model(DownloadedModel(config), lora)
model.gradient_checkpointing_enable()
model.disable_input_require_grads()
tokens, gradients = torch.tensor([1, 5, 7, 2]), {}

arguments = TrainingArguments(
    "output",
    gradient_checkpointing=True,
    max_steps=1,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
samples = [{"input_ids": tokens, "labels": tokens}]
Trainer(model, arguments, train_dataset=samples, callbacks=[KeepGradients()]).train()
