"""`run` over real training frameworks, with a bug planted in the user's part."""

import json
import os
import subprocess
import sys
import textwrap

import pytest
from tracing import marked

TRAINER = """
    import sys
    import torch
    import transformers

    class Capped(transformers.Trainer):
        def compute_loss(self, model, inputs, return_outputs=False, **_):
            chances = model(input_ids=inputs["input_ids"]).logits.softmax(-1)
            if sys.argv[1] == "broken":
                chances.clamp_(min=1e-6)  # <- at fault
            return torch.nn.functional.nll_loss(chances.log(), inputs["labels"])

    torch.manual_seed(0)
    size = dict(hidden_size=8, intermediate_size=8, num_attention_heads=1, num_hidden_layers=1)
    model = transformers.BertForSequenceClassification(transformers.BertConfig(**size))
    rows = [{"input_ids": torch.randint(16, (5,)), "labels": i % 2} for i in range(32)]
    settings = transformers.TrainingArguments(
        "out", max_steps=4, gradient_accumulation_steps=2, gradient_checkpointing=True,
        save_strategy="no", report_to=[], use_cpu=True, disable_tqdm=True,
    )
    Capped(model, settings, train_dataset=rows).train()
    print(model.classifier.weight.tolist())
"""

LIGHTNING = """
    import sys
    import lightning
    import torch

    class Forecaster(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.rnn, self.state = torch.nn.GRU(2, 2), None

        def training_step(self, batch):
            output, self.state = self.rnn(batch, self.state)  # <- at fault
            if sys.argv[1] != "broken":
                self.state = self.state.detach()
            loss = output.pow(2).mean()
            self.log("loss", loss)
            return loss

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters())

    torch.manual_seed(0)
    model = Forecaster()
    quiet = dict(logger=False, enable_checkpointing=False, enable_progress_bar=False)
    trainer = lightning.Trainer(max_epochs=1, accelerator="cpu", **quiet)
    trainer.fit(model, torch.utils.data.DataLoader(torch.randn(16, 2), batch_size=4))
    print(model.rnn.weight_hh_l0.tolist())
"""
TRACED = ["-m", "repro", "run", "--audit", "--report", "found.json"]


def python(folder, *argv):
    offline = {**os.environ, "HF_HUB_OFFLINE": "1"}
    return subprocess.run(
        [sys.executable, *argv], cwd=folder, env=offline, capture_output=True, text=True
    )


def findings(folder):
    return json.loads((folder / "found.json").read_text())["findings"]


@pytest.mark.parametrize(
    "text, entry",
    [(TRAINER, "modified-inplace"), (LIGHTNING, "backward-second-time")],
    ids=["trainer", "lightning"],
)
def test_the_planted_line_is_named(tmp_path, text, entry):
    (tmp_path / "train.py").write_text(textwrap.dedent(text))
    done = python(tmp_path, *TRACED, "train.py", "broken")
    (found,) = findings(tmp_path)
    assert (done.returncode, found["id"]) == (1, entry), done.stderr
    assert ("train.py", found["line"]) in marked.at_fault(tmp_path / "train.py")
    assert "which led to" in done.stderr


@pytest.mark.parametrize("text", [TRAINER, LIGHTNING], ids=["trainer", "lightning"])
def test_without_the_bug_the_weights_are_the_same_and_the_audit_is_quiet(tmp_path, text):
    (tmp_path / "train.py").write_text(textwrap.dedent(text))
    plain = python(tmp_path, "train.py", "sound")
    traced = python(tmp_path, *TRACED, "train.py", "sound")
    assert (plain.returncode, traced.returncode) == (0, 0), plain.stderr + traced.stderr
    assert traced.stdout.splitlines()[-1] == plain.stdout.splitlines()[-1]
    assert findings(tmp_path) == [] and "the audit has no notes" in traced.stderr
