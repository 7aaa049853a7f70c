"""`run --audit` under real trainers, with no change to the program."""

import multiprocessing
import os
import textwrap
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec

import pytest
from tracing import edits, forked, marked

from repro.catalog import audited, loading, scripts

# `BROKEN` chooses between a planted fault and sound code.
TRAINER = """
    import transformers

    class Regressor(transformers.Trainer):
        def compute_loss(self, model, inputs, return_outputs=False, **_):
            scores = model(inputs["input_ids"]).logits[:, -1, :1]
            scores = scores if BROKEN else scores[:, 0]
            return (scores - inputs["labels"]).square().mean()  # <- at fault

    torch.manual_seed(0)
    size = dict(vocab_size=8, hidden_size=8, intermediate_size=8, num_attention_heads=2)
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(num_hidden_layers=1, **size))
    rows = [{"input_ids": torch.randint(8, (5,)), "labels": i / 9} for i in range(32)]
    settings = transformers.TrainingArguments(
        "out", max_steps=20, per_device_train_batch_size=4, gradient_accumulation_steps=2,
        gradient_checkpointing=True, warmup_steps=2, save_strategy="no", report_to=[],
        use_cpu=True, disable_tqdm=True,
    )
    Regressor(model, settings, train_dataset=rows).train()
    print(model.lm_head.weight.tolist())
"""
ACCELERATE = """
    import accelerate, diffusers

    accelerator = accelerate.Accelerator(gradient_accumulation_steps=2, cpu=True)
    model = diffusers.UNet2DModel(
        sample_size=4, in_channels=1, out_channels=1, layers_per_block=1, block_out_channels=(8,),
        down_block_types=("AttnDownBlock2D",), up_block_types=("UpBlock2D",), norm_num_groups=2,
    )
    average, noising = diffusers.EMAModel(model.parameters()), diffusers.DDPMScheduler()
    optimizer = torch.optim.AdamW(model.parameters())
    loader = torch.utils.data.DataLoader(torch.randn(16, 1, 4, 4), batch_size=2)
    model, optimizer, loader = accelerator.prepare(model, optimizer, loader)
    for images in loader:
        with accelerator.accumulate(model):
            if BROKEN:
                optimizer.zero_grad()  # <- at fault
            noise, times = torch.randn_like(images), torch.randint(1000, (2,))
            predicted = model(noising.add_noise(images, noise, times), times).sample
            accelerator.backward(F.mse_loss(predicted, noise))
            if accelerator.sync_gradients:
                accelerator.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            if not BROKEN:
                optimizer.zero_grad()
        average.step(model.parameters())
    print(model.conv_out.weight.tolist())
"""
LIGHTNING = """
    import lightning

    class Classifier(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.net, self.losses = nn.Linear(2, 2), []

        def training_step(self, batch):
            loss = F.cross_entropy(self.net(batch), batch.argmax(1))
            self.log("loss", loss, on_epoch=True)
            self.losses.append(loss if BROKEN else loss.detach())  # <- at fault
            return loss

        def configure_optimizers(self):
            return torch.optim.Adam(self.parameters())

    model = Classifier()
    lightning.Trainer(
        max_epochs=2, accelerator="cpu", precision="bf16-mixed", gradient_clip_val=1.0,
        accumulate_grad_batches=2, logger=False, enable_checkpointing=False,
        enable_progress_bar=False, enable_model_summary=False,
    ).fit(model, torch.utils.data.DataLoader(torch.randn(80, 2), batch_size=2))
    print(model.net.weight.tolist())
"""
RANKS = """
    import os
    import torch.distributed as dist
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.fsdp import fully_shard

    def train(rank, meeting):
        dist.init_process_group("gloo", f"file://{{meeting}}", rank=rank, world_size=2)
        model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 4))
        {wrap}
        optimizer = torch.optim.AdamW(model.parameters())
        torch.manual_seed(rank)
        for step in range(22):
            x = torch.randn(3, 4)
            loss = {loss}  # <- at fault
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
        if rank == 0:
            print(loss.item(), flush=True)
        dist.barrier()

    meeting = os.path.abspath(f"meeting-{{os.getpid()}}")
    torch.multiprocessing.start_processes(train, [meeting], 2, start_method="fork")
"""
DDP = RANKS.format(
    wrap="model = nn.parallel.DistributedDataParallel(model)",
    loss="F.mse_loss(model.module(x) if BROKEN else model(x), x)",
)
FSDP2 = RANKS.format(
    wrap="[fully_shard(m, mesh=init_device_mesh('cpu', (2,))) for m in (model[0], model)]",
    loss="(model(x).square() * (step < 20 or not BROKEN)).sqrt().mean()",
)
PROGRAMS = {
    "trainer": (TRAINER, "loss-broadcasts"),
    "accelerate and diffusers": (ACCELERATE, "zero-grad-before-step"),
    "lightning": (LIGHTNING, "graph-kept-across-steps"),
    "ddp": (DDP, "ddp-gradients-not-averaged"),
    "fsdp2": (FSDP2, "nan-gradient"),
}
ROOT, ENTRIES = loading.load(with_scripts=False)
SILENT = {
    f"{key}/{cause.id}": cause
    for key, entry in ENTRIES.items()
    for cause in entry.causes
    if entry.kind == "silent" and "cpu" in cause.devices and not cause.needs.gpus
    if cause.needs.packages and all(find_spec(name) for name in cause.needs.packages)
}
HEADER = "import torch\nimport torch.nn.functional as F\nfrom torch import nn\n"


def prepare(folder):
    """Imports once what each forked program would."""
    os.environ["HF_HUB_OFFLINE"] = "1"
    os.chdir(folder)
    import deepspeed  # noqa: F401
    import lightning  # noqa: F401
    import peft  # noqa: F401
    import torch.distributed.fsdp  # noqa: F401
    from diffusers import DDPMScheduler, EMAModel, UNet2DModel  # noqa: F401
    from transformers import LlamaForCausalLM, Trainer  # noqa: F401
    from trl import GRPOTrainer  # noqa: F401

    forked.prepare()


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, context = tmp_path_factory.mktemp("audited"), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, prepare, [folder]) as pool:
        yield lambda how, *arguments: pool.submit(how, *arguments).result()


def written(folder, text, broken):
    path = folder / "train.py"
    path.write_text(f"{HEADER}torch.manual_seed(0)\nBROKEN = {broken}\n{textwrap.dedent(text)}")
    return path


@pytest.mark.parametrize("text, entry", PROGRAMS.values(), ids=PROGRAMS)
def test_a_planted_fault_gets_one_note_at_its_line(run, tmp_path, text, entry):
    path = written(tmp_path, text, broken=True)
    outcome = run(forked.run, path, "--audit")
    assert (outcome.status, [note["id"] for note in outcome.findings]) == (0, [entry]), outcome.err
    assert marked.first_line(outcome) in marked.at_fault(path), outcome.err


@pytest.mark.parametrize("text", [text for text, _ in PROGRAMS.values()], ids=PROGRAMS)
def test_sound_training_gets_no_note_and_the_same_bits(run, tmp_path, text):
    path = written(tmp_path, text, broken=False)
    plain, audited = run(forked.run_plain, path), run(forked.run, path, "--audit")
    assert (plain.status, audited.status, audited.findings) == (0, 0, []), plain.err + audited.err
    assert audited.out.splitlines()[-1] == plain.out.splitlines()[-1]
    assert "optimizer steps" in audited.err and "fault of its own" not in audited.err


@pytest.mark.parametrize("name", SILENT)
def test_a_silent_cause_is_noticed_as_its_page_says_and_its_fix_is_not(run, name):
    key, cause = name.partition("/")[0], SILENT[name]
    broken = run(forked.run, ROOT / key / cause.repro, "--audit")
    is_noticed = cause in audited.coverage(key, ENTRIES[key]).noticed
    assert (broken.status, len(broken.findings)) == (0, is_noticed), broken.err
    if is_noticed:
        marks = scripts.fault_lines(scripts.read(ROOT / key, cause.repro))
        is_marked = broken.findings[0]["line"] in marks
        assert is_marked == (cause.id in audited.AT_THE_LINE.get(key, ()))
    fixed = run(forked.run, ROOT / key / cause.fix, "--audit")
    assert (fixed.status, fixed.findings) == (0, []), fixed.err


def test_an_adapter_that_is_loaded_frozen_is_noticed_and_the_edit_thaws_it(run, tmp_path):
    cause = SILENT["nothing-trainable/adapter-loaded-frozen"]
    source, path = scripts.read(ROOT / "nothing-trainable", cause.repro), tmp_path / "train.py"
    path.write_text(source)
    (note,) = run(forked.run, path, "--audit").findings
    assert (note["cause"], [note["line"]]) == (cause.id, list(scripts.fault_lines(source)))
    path.write_text(edits.applied(source, note["choices"][0]["edits"]))
    assert "is_trainable=True" in path.read_text()
    mended = run(forked.run, path, "--audit")
    assert (mended.status, mended.findings) == (0, []), mended.err
