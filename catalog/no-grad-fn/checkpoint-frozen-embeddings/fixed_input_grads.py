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

model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant": True})
model.enable_input_require_grads()
model(pixel_values=images, labels=labels).loss.backward()
