"""One cause gives one note, with all the parameters that it affects."""

import pytest
from tracing import marked

RESIDUAL = """
    class Block(nn.Module):
        def __init__(self):
            super().__init__()
            self.up = nn.Linear(2, 2, bias=False){built}
            self.down = nn.Linear(2, 2)

        def forward(self, x):
            {line}
            return x + self.down(hidden)

    model = nn.Sequential(Block(), Block(), Block())
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for _ in range(3):
        optimizer.zero_grad()
        model(torch.ones(2)).sum().backward()
        optimizer.step()
"""
MARK = "  # <- at fault"


@pytest.mark.parametrize(
    "line, built",
    [
        ("hidden = self.up(x).detach()" + MARK, ""),
        ("with torch.no_grad(): hidden = self.up(x)" + MARK, ""),
        ("self.up(x); hidden = x" + MARK, ""),
        ("hidden = x", MARK),
    ],
)
def test_a_line_that_runs_in_each_layer(runner, write, line, built):
    program = write(RESIDUAL.format(line=line, built=built))
    outcome = runner.traced(program, "--audit")
    (note,) = outcome.findings
    assert marked.first_line(outcome) in marked.at_fault(program)
    assert note["parameters"] == [f"model[{layer}].up.weight" for layer in range(3)]
