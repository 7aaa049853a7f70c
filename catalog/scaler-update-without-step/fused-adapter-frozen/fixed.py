import peft
import torch
import transformers


def base_model():
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2
    )
    return transformers.LlamaForCausalLM(config)


lora = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
peft.get_peft_model(base_model(), lora).save_pretrained("adapter")  # an earlier run

model = peft.PeftModel.from_pretrained(base_model(), "adapter", is_trainable=True)
tokens = torch.tensor([[1, 5, 7, 2], [3, 3, 6, 4]])
arguments = transformers.TrainingArguments(
    "output",
    gradient_checkpointing=True,
    fp16=True,
    max_steps=1,
    optim="adamw_torch_fused",
    learning_rate=0.01,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
rows = [{"input_ids": row, "labels": row} for row in tokens]
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
# On a GPU, Accelerate sets these two by itself.
trainer.accelerator.native_amp = True
trainer.accelerator.scaler = torch.amp.GradScaler("cpu", init_scale=1024.0)
trainer.train()
