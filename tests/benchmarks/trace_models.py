"""Trains a tiny Transformers model from a copy of its source, which then counts as the user's.

python trace_models.py NAME COPY GRADIENTS
"""

import importlib.util
import sys

import torch
import transformers

TEXT = {
    "vocab_size": 32,
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
}
DECODER = dict(TEXT, num_key_value_heads=2, pad_token_id=0, bos_token_id=1, eos_token_id=2)
SEQ2SEQ = dict(
    vocab_size=32,
    d_model=16,
    **{f"{half}_layers": 2 for half in ("encoder", "decoder")},
    **{f"{half}_ffn_dim": 32 for half in ("encoder", "decoder")},
    **{f"{half}_attention_heads": 2 for half in ("encoder", "decoder")},
)
IMAGE = dict(TEXT, image_size=32, patch_size=8)
STAGES = {"hidden_sizes": [8, 16], "depths": [1, 2]}
AUDIO = dict(
    TEXT,
    conv_dim=[8, 8],
    conv_stride=[4, 4],
    conv_kernel=[8, 8],
    num_conv_pos_embeddings=4,
    num_conv_pos_embedding_groups=2,
    mask_time_prob=0.0,
    layerdrop=0.0,
)
T5 = {"vocab_size": 32, "d_model": 16, "d_kv": 8, "d_ff": 32, "num_layers": 2, "num_heads": 2}

# The tracer was corrected on the first set. The second is only ever measured.
SETS = {
    "tuning": {
        "bert": ("BertModel", TEXT),
        "gpt2": ("GPT2LMHeadModel", {"vocab_size": 32, "n_embd": 16, "n_layer": 2, "n_head": 2}),
        "llama": ("LlamaForCausalLM", DECODER),
        "mixtral": ("MixtralForCausalLM", dict(DECODER, num_local_experts=2)),
        "t5": ("T5Model", T5),
        "vit": ("ViTForImageClassification", IMAGE),
        "resnet": ("ResNetForImageClassification", dict(STAGES, embedding_size=8)),
        "swin": (
            "SwinModel",
            {
                "image_size": 32,
                "embed_dim": 8,
                "depths": [2, 1],
                "num_heads": [1, 2],
                "window_size": 4,
            },
        ),
        "wav2vec2": ("Wav2Vec2Model", AUDIO),
        "mamba": ("MambaModel", dict(TEXT, state_size=4)),
        "bart": ("BartModel", SEQ2SEQ),
        "bloom": (
            "BloomForCausalLM",
            {"vocab_size": 32, "hidden_size": 16, "n_layer": 2, "n_head": 2},
        ),
        "deberta_v2": ("DebertaV2Model", dict(TEXT, relative_attention=True, pos_att_type="c2p")),
        "gpt_neox": ("GPTNeoXForCausalLM", TEXT),
        "qwen2_moe": (
            "Qwen2MoeForCausalLM",
            dict(
                DECODER,
                num_experts=2,
                num_experts_per_tok=2,
                moe_intermediate_size=8,
                shared_expert_intermediate_size=8,
            ),
        ),
        "xlnet": (
            "XLNetModel",
            {"vocab_size": 32, "d_model": 16, "n_layer": 2, "n_head": 2, "d_inner": 32},
        ),
        "beit": ("BeitForImageClassification", IMAGE),
        "convnext": ("ConvNextForImageClassification", dict(STAGES, num_stages=2)),
        "mobilenet_v2": ("MobileNetV2ForImageClassification", {"depth_multiplier": 0.1}),
        "wavlm": ("WavLMModel", AUDIO),
    },
    "unmet": {
        "albert": ("AlbertForSequenceClassification", dict(TEXT, embedding_size=8)),
        "falcon": ("FalconForCausalLM", dict(TEXT, alibi=True)),
        "gemma2": ("Gemma2ForCausalLM", dict(DECODER, head_dim=8)),
        "gptj": (
            "GPTJForCausalLM",
            {"vocab_size": 32, "n_embd": 16, "n_layer": 2, "n_head": 2, "rotary_dim": 4},
        ),
        "olmoe": ("OlmoeForCausalLM", dict(DECODER, num_experts=2, num_experts_per_tok=2)),
        "marian": ("MarianModel", dict(SEQ2SEQ, pad_token_id=0, decoder_start_token_id=0)),
        "deit": ("DeiTForImageClassification", IMAGE),
        "poolformer": ("PoolFormerForImageClassification", dict(STAGES, num_encoder_blocks=2)),
        "regnet": ("RegNetForImageClassification", dict(STAGES, embedding_size=8, groups_width=4)),
        "hubert": ("HubertModel", AUDIO),
    },
}
MODELS = {name: model for models in SETS.values() for name, model in models.items()}


def original(name):
    return importlib.import_module(f"transformers.models.{name}.modeling_{name}")


def load(name, path, tree=None, **names):
    """The copy, as a sibling of the original so that its relative imports work."""
    spec = importlib.util.spec_from_file_location(f"{original(name).__name__}_copy", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    vars(module).update(names)
    exec(compile(tree or open(path).read(), str(path), "exec"), vars(module))  # noqa: SIM115
    return module


def train(name, module):
    """The gradients of the first of three steps."""
    torch.manual_seed(0)
    kind, settings = MODELS[name]
    kind = getattr(module, kind)
    model = kind(kind.config_class(**settings, attn_implementation="eager")).train()
    optimizer = torch.optim.SGD(model.parameters(), lr=1e-4)
    first = None
    for _ in range(3):
        output = model(**inputs(model))[0]
        loss = (output * torch.randn(output.shape)).mean()
        optimizer.zero_grad()
        loss.backward()
        first = first or {
            n: p.grad.clone() for n, p in model.named_parameters() if p.grad is not None
        }
        optimizer.step()
    return first


def inputs(model):
    if model.main_input_name == "pixel_values":
        return {"pixel_values": torch.randn(2, 3, 32, 32)}
    if model.main_input_name == "input_values":
        return {"input_values": torch.randn(2, 160)}
    ids = torch.randint(3, 32, (2, 6))
    return {"input_ids": ids} | (
        {"decoder_input_ids": ids} if model.config.is_encoder_decoder else {}
    )


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    torch.save(train(sys.argv[1], load(sys.argv[1], sys.argv[2])), sys.argv[3])
