import datasets
import tokenizers
import torch
import transformers
from trl import SFTConfig, SFTTrainer

torch.manual_seed(0)
config = transformers.OpenAIGPTConfig(
    vocab_size=16, n_embd=8, n_layer=2, n_head=2, resid_pdrop=0.0, embd_pdrop=0.0, attn_pdrop=0.0
)
model = transformers.OpenAIGPTLMHeadModel(config)
model.loss_type = "ForCausalLM"  # so that Trainer counts the labels after their shift
tokens = torch.randint(1, 16, (4, 6))
words = tokenizers.Tokenizer(
    tokenizers.models.WordLevel({w: i for i, w in enumerate("abcdefghijklmnop")})
)
tokenizer = transformers.PreTrainedTokenizerFast(
    tokenizer_object=words, pad_token="a", eos_token="a"
)
arguments = SFTConfig(  # <- at fault
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
    bf16=False,
    loss_type="nll",
)

rows = datasets.Dataset.from_dict({"input_ids": tokens.tolist()})
SFTTrainer(model, arguments, train_dataset=rows, processing_class=tokenizer).train()
