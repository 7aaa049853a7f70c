import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.ViTConfig(
    hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2, image_size=16
)
lora = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
model = peft.get_peft_model(transformers.ViTForImageClassification(config), lora)
images, labels = torch.randn(2, 3, 16, 16), torch.tensor([0, 1])

arguments = transformers.TrainingArguments(
    "output",
    gradient_checkpointing=True,
    gradient_checkpointing_kwargs={"use_reentrant": False},
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
rows = [{"pixel_values": image, "labels": label} for image, label in zip(images, labels)]
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
trainer.train()
