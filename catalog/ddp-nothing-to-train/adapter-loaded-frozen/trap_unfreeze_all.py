import tempfile

import torch
import torch.distributed as dist
from peft import LoraConfig, PeftModel, get_peft_model
from torch.nn.parallel import DistributedDataParallel as DDP
from transformers import LlamaConfig, LlamaForCausalLM


def base_model():
    torch.manual_seed(0)
    return LlamaForCausalLM(config)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
config = LlamaConfig(
    vocab_size=8,
    hidden_size=8,
    intermediate_size=8,
    num_hidden_layers=2,
    num_attention_heads=2,
    initializer_range=0.5,
)
lora = LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
folder = tempfile.mkdtemp()
get_peft_model(base_model(), lora).save_pretrained(folder)

network = PeftModel.from_pretrained(base_model(), folder)
model = DDP(network.requires_grad_())
tokens = torch.tensor([[1, 5, 7, 2]])
model(tokens, labels=tokens).loss.backward()
