import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaConfig, LlamaForCausalLM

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

model.gradient_checkpointing_enable(gradient_checkpointing_kwargs={"use_reentrant": False})
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for step in range(2):
    optimizer.zero_grad()
    model(inputs_embeds=features, labels=tokens).loss.backward()
    optimizer.step()
