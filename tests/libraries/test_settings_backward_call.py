"""What non-scalar-backward and no-grad-fn say about libraries, beyond what their scripts prove."""

import contextlib
import runpy
import types

import lightning
import pytest
import torch
import transformers
import trl
from torch import nn

from repro.catalog import loading

NO_GRAD_FN = "does not require grad and does not have a grad_fn"
CHECKPOINTED = "no-grad-fn/checkpoint-frozen-embeddings"


@pytest.fixture
def run_edited(tmp_path, monkeypatch):
    """Runs a catalog script with one setting changed, and then the cause's check."""
    monkeypatch.chdir(tmp_path)

    def run(cause, name, old, new):
        scripts = loading.built_in() / cause
        source = (scripts / name).read_text()
        assert old in source
        (tmp_path / name).write_text(source.replace(old, new))
        script = types.SimpleNamespace(**runpy.run_path(name))
        runpy.run_path(str(scripts / "check.py"))["check"](script)

    return run


@pytest.mark.filterwarnings("ignore:.*gradient_checkpointing:FutureWarning")
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("fixed_trainer.py", '"use_reentrant": False', '"use_reentrant": True'),
        ("fixed_transformers.py", '"use_reentrant": False', '"use_reentrant": True'),
        ("fixed_input_grads.py", "model.enable_input_require_grads()", ""),
    ],
)
def test_each_lora_fix_fails_without_its_setting(run_edited, name, old, new):
    with (
        pytest.warns(UserWarning, match="None of the inputs have requires_grad"),
        pytest.raises(RuntimeError, match=NO_GRAD_FN),
    ):
        run_edited(CHECKPOINTED, name, old, new)


@pytest.mark.parametrize("name", ["fixed_trainer.py", "fixed_transformers.py"])
def test_the_lora_fixes_work_under_their_newer_names(run_edited, name):
    run_edited(CHECKPOINTED, name, "gradient_checkpointing", "activation_checkpointing")


def test_the_configs_of_trl_are_training_arguments():
    for config in (trl.SFTConfig, trl.DPOConfig, trl.GRPOConfig):
        assert issubclass(config, transformers.TrainingArguments)


@pytest.mark.parametrize("name", ["fixed_trainer.py", "fixed_compute_loss.py"])
def test_trainer_does_not_divide_a_mean_when_forward_takes_kwargs(run_edited, name):
    cause, setting = "non-scalar-backward/per-sample-loss", "model_accepts_loss_kwargs = False"
    with pytest.raises(AssertionError, match="^$"):  # the check's, not one of this file's
        run_edited(cause, name, f"trainer.{setting}", "")


class Potential(lightning.LightningModule):
    def __init__(self, enable_grad):
        super().__init__()
        self.energy, self.enable_grad, self.forces = nn.Linear(3, 1), enable_grad, None

    def training_step(self, batch):
        return self.energy(batch).sum()

    def validation_step(self, batch):
        with torch.enable_grad() if self.enable_grad else contextlib.nullcontext():
            positions = batch.clone().requires_grad_()
            self.forces = -torch.autograd.grad(self.energy(positions).sum(), positions)[0]

    test_step = predict_step = validation_step

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.0)


def forces_are_right(folder, stage, enable_grad, **settings):
    model, loader = Potential(enable_grad), torch.utils.data.DataLoader(torch.ones(2, 3))
    trainer = lightning.Trainer(
        accelerator="cpu",
        max_epochs=1,
        logger=False,
        enable_checkpointing=False,
        enable_progress_bar=False,
        default_root_dir=folder,
        **settings,
    )
    getattr(trainer, stage)(model, *[loader] * (2 if stage == "fit" else 1))
    return torch.allclose(model.forces, -model.energy.weight)


def test_validation_during_fit_needs_only_enable_grad(tmp_path):
    with pytest.raises(RuntimeError, match=NO_GRAD_FN):
        forces_are_right(tmp_path, "fit", enable_grad=False)
    assert forces_are_right(tmp_path, "fit", enable_grad=True)


@pytest.mark.parametrize("stage", ["validate", "test", "predict"])
def test_evaluation_on_its_own_needs_both_settings(tmp_path, stage):
    with pytest.raises(RuntimeError, match=NO_GRAD_FN):
        forces_are_right(tmp_path, stage, enable_grad=True)
    with pytest.raises(RuntimeError, match=NO_GRAD_FN):
        forces_are_right(tmp_path, stage, enable_grad=False, inference_mode=False)
    assert forces_are_right(tmp_path, stage, enable_grad=True, inference_mode=False)
