"""The speed targets, each as a ratio within this run: speed.py [verify] [entry] [logs] ...

Exits 1 if one is missed. Run it on an idle machine.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from repro.catalog import loading
from repro.catalog.entry import parts

CATALOG = loading.load()
REPRO = sys.executable, "-m", "repro"
ERROR = "RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn\n"
TRACEBACK = (
    'Traceback (most recent call last):\n  File "t.py", line 9\n    loss.backward()\n' + ERROR
)
ENTRIES = "non-scalar-backward", "modified-inplace", "ddp-unfinished-reduction", "gradient-count"


def measure(*argv, must_pass=True):
    """Wall seconds and peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        start = time.perf_counter()
        process = subprocess.Popen(argv, cwd=folder, **quiet)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
    if must_pass and process.returncode:
        sys.exit(f"failed: {argv}")
    return elapsed, usage.ru_maxrss


def seconds(*argv, must_pass=True):
    return measure(*argv, must_pass=must_pass)[0]


def plain_run(script):
    return seconds(sys.executable, script, must_pass=False)


def scripts_of(ids):
    causes = [(key, cause) for key in ids for cause in CATALOG.entries[key].causes]
    runnable = [(key, c) for key, c in causes if not (c.needs.gpus or c.needs.hardware)]
    return [CATALOG.root / key / part.script for key, cause in runnable for part in parts(cause)]


def target(name, ratio, least=0.0, most=float("inf")):
    goal = f"at least {least:g}" if least else f"at most {most:g}"
    met = least <= ratio <= most
    print(f"{name}: {ratio:.3g} ({goal}){'' if met else '  MISSED'}", flush=True)
    return met


def verify():
    """Every script of a random 80 is run plainly; for the whole catalog their mean is scaled up."""
    shuffled, chosen = random.Random(0).sample(list(CATALOG.entries), len(CATALOG.entries)), []
    while len(scripts_of(chosen)) < 80:
        chosen.append(shuffled.pop())
    each = statistics.mean(map(plain_run, scripts_of(chosen)))
    for ids in (chosen, CATALOG.entries):
        count, took = len(scripts_of(ids)), seconds(*REPRO, "verify", *ids)
        name = f"{count} new interpreters ({each:.2f} s each) / verify ({took:.1f} s)"
        yield target(name, count * each / took, least=20)


def entry():
    for entry_id in ENTRIES:
        slowest = max(scripts_of([entry_id]), key=plain_run)
        ratio = statistics.median(seconds(*REPRO, entry_id) / plain_run(slowest) for _ in range(3))
        yield target(f"{entry_id} / its slowest script", ratio, most=1.5)


def explain():
    count = len(CATALOG.entries)
    if count < 200:
        sys.exit(f"the target is for 200 entries, and the catalog has {count}")
    ratio = statistics.median(
        seconds(*REPRO, "explain", TRACEBACK) / seconds(sys.executable, "-c", "import torch")
        for _ in range(9)
    )
    yield target(f"cold explain, {count} entries / import torch", ratio, most=0.15)


def logs():
    """Ten times the log may cost ten times as much, and a fifth more for noise."""
    chance = random.Random(0)
    to_words = bytes(b"etaoinshrdlucmfw    \n"[byte % 21] for byte in range(256))
    kinds = {
        "a training log": lambda size: b"epoch 3 step 120 loss 0.4821 lr 3e-4\n" * (size // 37),
        "one endless line": lambda size: b"element 0 of tensors does not " * (size // 30),
        "text that never repeats": lambda size: chance.randbytes(size).translate(to_words),
    }
    for name, make in kinds.items():
        costs = []
        for size in (10**7, 10**8):
            with tempfile.NamedTemporaryFile() as log:
                log.write(TRACEBACK.encode())
                for _ in range(size // 10**6):  # in pieces: a child inherits this one's peak memory
                    log.write(make(10**6))
                log.flush()
                costs.append(measure(*REPRO, "explain", log.name))
        (short, less), (long, more) = costs
        yield target(f"{name}, time for 100 MB ({long:.1f} s) / 10 MB", long / short, most=12)
        yield target(f"{name}, memory for 100 MB ({more >> 10} MB) / 10 MB", more / less, most=12)


def noisy_logs():
    """Lines that share words with the catalog's messages, and differ in their other letters."""
    chance = random.Random(0)
    lines = {
        "grad_fn": "loss tensor(0.4821, device='cuda:0', grad_fn=<NllLossBackward0>)",
        "a warning": "UserWarning: " + CATALOG.entries["checkpoint-use-reentrant"].messages[0],
        "a caught error": ERROR.strip(),
    }
    for name, line in lines.items():
        with tempfile.NamedTemporaryFile("w") as log:
            log.write(TRACEBACK)
            for _ in range(10**7 // (len(line) + 16)):
                log.write(f"[{chance.randbytes(6).hex()}] {line}\n")
            log.flush()
            ratio = statistics.median(
                seconds(*REPRO, "explain", log.name) / seconds(sys.executable, "-c", "import torch")
                for _ in range(3)
            )
        yield target(f"10 MB of {name} with a changing prefix / import torch", ratio, most=2)


if __name__ == "__main__":
    benchmarks = {
        function.__name__: function for function in (verify, entry, explain, logs, noisy_logs)
    }
    met = [ok for name in sys.argv[1:] or benchmarks for ok in benchmarks[name]()]
    sys.exit(0 if all(met) else 1)
