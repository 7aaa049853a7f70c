import peft
import torch
import transformers


def pretrained():
    torch.manual_seed(0)
    size = dict(hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2)
    return transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=8, **size))


lora = peft.LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
peft.get_peft_model(pretrained(), lora).save_pretrained("adapter")
tokens = torch.tensor([[1, 2, 3, 4]])

model = peft.PeftModel.from_pretrained(pretrained(), "adapter")
model.requires_grad_(True)
model.train()
model(input_ids=tokens, labels=tokens).loss.backward()
