import peft
import torch
import transformers

torch.manual_seed(0)
config = transformers.BertConfig(
    vocab_size=16,
    hidden_size=64,
    intermediate_size=64,
    num_hidden_layers=2,
    num_attention_heads=2,
    hidden_dropout_prob=0.0,
    attention_probs_dropout_prob=0.0,
)
transformers.BertForMaskedLM(config).save_pretrained("base")
tokens = torch.randint(1, 16, (4, 6))
labels = torch.tensor([0, 1, 1, 0])
rows = [{"input_ids": x, "labels": y} for x, y in zip(tokens, labels)]
arguments = transformers.TrainingArguments(
    "output",
    max_steps=1,
    optim="sgd",
    learning_rate=1.0,
    max_grad_norm=0,
    use_cpu=True,
    report_to=[],
    save_strategy="no",
    disable_tqdm=True,
)
torch.manual_seed(2)
head = ["bert.pooler", "classifier"]
four_bit = transformers.BitsAndBytesConfig(
    load_in_4bit=True, bnb_4bit_quant_type="nf4", llm_int8_skip_modules=head
)
model = transformers.AutoModelForSequenceClassification.from_pretrained(
    "base", quantization_config=four_bit
)

torch.manual_seed(1)
model = peft.prepare_model_for_kbit_training(model)
model = peft.get_peft_model(model, peft.LoraConfig(task_type="SEQ_CLS", modules_to_save=head))
trainer = transformers.Trainer(model, arguments, train_dataset=rows)
for parameter in trainer.model.parameters():
    if parameter.requires_grad:
        parameter.data = parameter.data.float()
trainer.train()
