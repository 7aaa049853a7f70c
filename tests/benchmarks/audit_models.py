"""Audits unspoiled models of Transformers, diffusers and timm. Exits 1 if any gets a note.

    .venv-libraries/bin/python tests/benchmarks/audit_models.py [transformers] [diffusers] [timm]

timm needs torchvision, which the libraries' environment does not have.
"""

import contextlib
import importlib
import io
import sys
import tempfile

import torch
import torch.nn.functional as F

import repro

STEPS = 5
UNET = {"block_out_channels": (8, 8), "layers_per_block": 1, "norm_num_groups": 2}
TIMM = (
    "resnet10t", "test_vit", "test_efficientnet", "test_convnext", "test_nfnet", "test_byobnet",
    "mobilenetv3_small_050", "regnetx_002", "tinynet_e", "mobilevit_xxs",
)  # fmt: skip


def transformers_jobs():
    """Each under `Trainer`, with accumulation, clipping and a warm-up."""
    import trace_models
    import transformers

    class Trainer(transformers.Trainer):
        def compute_loss(self, model, inputs, return_outputs=False, **_):
            output = model(**inputs)[0]
            loss = F.mse_loss(output, torch.randn_like(output))
            return (loss, {"output": output}) if return_outputs else loss

    def train(name):
        kind, sizes = trace_models.MODELS[name]
        kind = getattr(trace_models.original(name), kind)
        model = kind(kind.config_class(**sizes))
        rows = [{k: v[0] for k, v in trace_models.inputs(model).items()} for _ in range(8)]
        with tempfile.TemporaryDirectory() as folder:
            settings = transformers.TrainingArguments(
                folder, max_steps=STEPS, per_device_train_batch_size=2, warmup_steps=2,
                gradient_accumulation_steps=2, save_strategy="no", report_to=[], use_cpu=True,
                disable_tqdm=True, remove_unused_columns=False,
            )  # fmt: skip
            Trainer(model, settings, train_dataset=rows).train()

    transformers.logging.set_verbosity_error()
    return {name: lambda name=name: train(name) for name in trace_models.MODELS}


def diffusers_jobs():
    """Each in the loop of the library's training scripts: Accelerate, clipping and an EMA."""
    import accelerate
    import diffusers

    def train(build, loss_of):
        accelerator, model = accelerate.Accelerator(cpu=True), build()
        average, optimizer = diffusers.EMAModel(model.parameters()), _adamw(model)
        schedule = diffusers.optimization.get_cosine_schedule_with_warmup(optimizer, 2, STEPS)
        model, optimizer, schedule = accelerator.prepare(model, optimizer, schedule)
        for images in torch.randn(STEPS, 2, 4, 8, 8):
            with accelerator.accumulate(model):
                accelerator.backward(loss_of(model, images, torch.randint(1000, (2,))))
                accelerator.clip_grad_norm_(model.parameters(), 1.0)
                optimizer.step()
                schedule.step()
                optimizer.zero_grad()
            average.step(model.parameters())

    def denoising(*extra, **named):
        def loss_of(model, images, times):
            noise = torch.randn_like(images)
            noisy = diffusers.DDPMScheduler().add_noise(images, noise, times)
            return F.mse_loss(model(noisy, times, *extra, **named).sample, noise)

        return loss_of

    def variational(model, images, _):
        posterior = model.encode(images).latent_dist
        return F.mse_loss(model.decode(posterior.sample()).sample, images) + posterior.kl().mean()

    def quantised(model, images, _):
        output = model(images)
        return F.mse_loss(output.sample, images) + output.commit_loss

    plain = {"in_channels": 4, "out_channels": 4}
    coder = plain | {"block_out_channels": (8,), "norm_num_groups": 2}
    jobs = {
        "UNet2DModel": (
            plain | UNET | _blocks("DownBlock2D AttnDownBlock2D", "AttnUpBlock2D UpBlock2D"),
            denoising(),
        ),
        "UNet2DConditionModel": (
            UNET
            | _blocks("CrossAttnDownBlock2D DownBlock2D", "UpBlock2D CrossAttnUpBlock2D")
            | {"cross_attention_dim": 8, "attention_head_dim": 2},
            denoising(torch.randn(2, 3, 8)),
        ),
        "DiTTransformer2DModel": (
            plain
            | {
                "num_attention_heads": 2,
                "attention_head_dim": 8,
                "num_layers": 2,
                "sample_size": 8,
            },
            denoising(class_labels=torch.tensor([1, 2])),
        ),
        "AutoencoderKL": (coder, variational),
        "VQModel": (coder, quantised),
    }
    return {
        name: lambda name=name: train(
            lambda: getattr(diffusers, name)(**jobs[name][0]), jobs[name][1]
        )
        for name in jobs
    }


def timm_jobs():
    """Each with the parts of the library's training script: mixup, its optimizers and an EMA."""
    import timm

    for part in ("data", "loss", "optim", "utils"):
        importlib.import_module(f"timm.{part}")

    def train(name, method):
        sized = {"img_size": 32} if "test_vit" in name else {}
        model = timm.create_model(name, num_classes=4, drop_path_rate=0.1, **sized)
        optimizer = timm.optim.create_optimizer_v2(model, method, lr=1e-3, weight_decay=0.05)
        average, mixup = timm.utils.ModelEmaV3(model), timm.data.Mixup(0.8, 1.0, num_classes=4)
        for step in range(STEPS):
            images, labels = mixup(torch.randn(4, 3, 32, 32), torch.randint(4, (4,)))
            timm.loss.SoftTargetCrossEntropy()(model(images), labels).backward()
            timm.utils.dispatch_clip_grad(model.parameters(), 1.0, mode="norm")
            optimizer.step()
            optimizer.zero_grad()
            average.update(model, step=step)

    methods = ("adamw", "sgd", "lamb", "lookahead_adam", "rmsproptf") * 2
    return {n: lambda n=n, m=m: train(n, m) for n, m in zip(TIMM, methods, strict=True)}


def _adamw(model):
    return torch.optim.AdamW(model.parameters(), lr=1e-3)


def _blocks(down, up):
    return {"down_block_types": down.split(), "up_block_types": up.split()}


def main():
    torch.set_num_threads(1)
    noted = 0
    for library in sys.argv[1:] or ("transformers", "diffusers"):
        for name, job in globals()[f"{library}_jobs"]().items():
            torch.manual_seed(0)
            print(f"{library} {name}", file=sys.stderr)
            with contextlib.redirect_stdout(io.StringIO()), repro.trace(audit=True) as traced:
                job()
            noted += bool(traced.findings)
    print(f"{noted} models got a note")
    return int(noted > 0)


if __name__ == "__main__":
    sys.exit(main())
