import torch
import transformers


class ChatModel(transformers.LlamaForCausalLM):
    """As in the modeling file that comes with a checkpoint."""

    def _set_gradient_checkpointing(self, module, value=False):  # <- at fault
        if hasattr(module, "gradient_checkpointing"):
            module.gradient_checkpointing = value


torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
model = ChatModel(config)
tokens = torch.randint(16, (4, 6))

model.gradient_checkpointing_enable()
model(tokens, labels=tokens, use_cache=False).loss.backward()
