"""Two real ranks over gloo on the loopback interface."""

import json
import os
import subprocess
import sys

import pytest
import torch
from tracing import edits, marked

TRAIN = """
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.head = nn.Linear(2, 2), nn.Linear(2, 1)

        def forward(self, x):
            hidden = self.body(x).detach()  # <- at fault
            return self.head(hidden)

    def train(rank, meeting):
        torch.distributed.init_process_group("gloo", f"file://{meeting}", rank=rank, world_size=2)
        net = nn.parallel.DistributedDataParallel(Net())
        net(torch.ones(2)).backward()
        torch.distributed.barrier()
        net(torch.ones(2)).backward()
"""


def test_under_torchrun_each_rank_writes_its_own_report(write, tmp_path):
    program = write(
        TRAIN + "\n    import os\n    train(int(os.environ['RANK']), os.path.abspath('meet'))"
    )
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    launch += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    done = subprocess.run(
        [*launch, "-m", "repro", "run", "--report", "found.json", "train.py"],
        cwd=tmp_path,
        env={**os.environ, "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode != 0
    for rank in (0, 1):
        assert f"repro, rank {rank}: the line at fault" in done.stderr, done.stderr
        (found,) = json.loads((tmp_path / f"found.rank{rank}.json").read_text())["findings"]
        assert found["id"] == "ddp-unfinished-reduction"
        assert ("train.py", found["line"]) in marked.at_fault(program)


def test_a_rank_that_the_program_starts_hands_its_finding_back(runner, write, tmp_path):
    start = f"torch.multiprocessing.start_processes(train, [{str(tmp_path / 'meet')!r}], 2"
    text = TRAIN.replace(".detach()", ".exp().add_(1)")
    program = write(f"{text}\n    {start}, start_method='fork')")
    outcome = runner.traced(program)
    assert marked.first_line(outcome) in marked.at_fault(program), outcome.err


def test_heads_that_take_turns_need_the_flag_and_get_no_note_besides(runner, tmp_path):
    source = (marked.FOLDER / "errors/ddp_heads_take_turns.py").read_text()
    source = source.replace(
        "for language", "sgd = torch.optim.SGD(model.parameters())\nfor language"
    )
    program = tmp_path / "train.py"
    program.write_text(source + "    sgd.step()\n")
    (found,) = runner.traced(program, "--audit").findings
    program.write_text(edits.applied(program.read_text(), found["choices"][0]["edits"]))
    mended = runner.traced(program, "--audit")
    assert "find_unused_parameters=True" in program.read_text()
    assert (mended.status, mended.findings) == (0, []), mended.err


SHARDED = """
    import torch.distributed as dist
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed._composable.fsdp import fully_shard
    dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
    model = nn.Sequential(nn.Linear(2, 2), nn.Linear(2, 1))
    {}
    {}
    for _ in range(3):
        optimizer.zero_grad()
        model(torch.ones(1, 2)).sum().backward()
        optimizer.step()
"""
SHARDING = "fully_shard(model, mesh=init_device_mesh('cpu', (1,)))"
BUILDING = "optimizer = torch.optim.SGD(model.parameters(), lr=0.1)  # <- at fault"


@pytest.mark.skipif(torch.__version__ < "2.6", reason="FSDP needs CUDA there")
def test_a_sharded_model_gets_a_note_only_if_its_optimizer_was_built_first(runner, write):
    healthy = runner.traced(write(SHARDED.format(SHARDING, BUILDING)), "--audit")
    assert (healthy.status, healthy.findings) == (0, []), healthy.err
    program = write(SHARDED.format(BUILDING, SHARDING))
    early = runner.traced(program, "--audit")
    assert marked.first_line(early) in marked.at_fault(program) and len(early.findings) == 1
    assert "Build the optimizer after sharding" in early.findings[0]["advice"]
