import datasets
import tokenizers
import torch
import transformers
from trl import GRPOConfig, GRPOTrainer

torch.manual_seed(0)
config = transformers.LlamaConfig(
    vocab_size=16, hidden_size=8, intermediate_size=8, num_hidden_layers=2, num_attention_heads=2
)
config.pad_token_id = config.eos_token_id = 0
model = transformers.LlamaForCausalLM(config)
words = tokenizers.Tokenizer(
    tokenizers.models.WordLevel({w: i for i, w in enumerate("abcdefghijklmnop")})
)
tokenizer = transformers.PreTrainedTokenizerFast(
    tokenizer_object=words, pad_token="a", eos_token="a"
)
prompts = datasets.Dataset.from_dict({"prompt": ["b"]})
arguments = GRPOConfig(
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
    logging_steps=1,
    per_device_train_batch_size=4,
    num_generations=4,
    max_completion_length=3,
)
sampled = []


def reward(completion_ids, **_):
    """The right answer is three tokens from the last quarter of the vocabulary."""
    sampled.extend(completion_ids)
    hits = [sum(token >= 12 for token in ids) for ids in completion_ids]
    return [float(count == 3) for count in hits]  # <- at fault


GRPOTrainer(model, reward, arguments, train_dataset=prompts, processing_class=tokenizer).train()
