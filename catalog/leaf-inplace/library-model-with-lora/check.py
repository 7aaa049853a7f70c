import torch
from peft import LoraConfig, get_peft_model
from transformers import LlamaForCausalLM


def check(script):
    """A stock model with the same first weights, without checkpointing, hooks or `Trainer`."""
    torch.manual_seed(0)
    lora = LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
    model = get_peft_model(LlamaForCausalLM(script.config), lora)
    tokens = script.tokens[None]
    embeds = 4 * model.get_input_embeddings().weight[tokens]
    model(inputs_embeds=embeds, labels=tokens).loss.backward()

    for name, parameter in model.named_parameters():
        found = script.gradients.get(name)
        assert (found is not None) == parameter.requires_grad, name
        if parameter.requires_grad:
            assert (found - parameter.grad).norm() < 1e-4 * parameter.grad.norm(), name
