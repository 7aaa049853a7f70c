"""What the mixed-precision entries say of a library, where no catalog script runs it on a CPU."""

import pytest
import torch
from libraries import tiny
from peft import LoraConfig, get_peft_model
from transformers import TrainingArguments


@pytest.mark.parametrize(
    ("options", "dtype"), [({}, torch.float32), ({"autocast_adapter_dtype": False}, torch.float16)]
)
def test_the_dtype_of_an_adapter_on_a_float16_model(options, dtype):
    config = LoraConfig(r=2, target_modules=["v_proj"])
    model = get_peft_model(tiny.llama().half(), config, **options)
    assert {p.dtype for p in model.parameters() if p.requires_grad} == {dtype}


@pytest.mark.parametrize("precision", ["fp16", "bf16"])
def test_training_arguments_choose_the_precision(tmp_path, precision):
    arguments = TrainingArguments(tmp_path, use_cpu=True, report_to=[], **{precision: True})
    assert arguments.mixed_precision == precision
