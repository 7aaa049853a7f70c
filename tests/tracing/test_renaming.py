"""What a variable is called never changes the blame."""

import ast
import itertools

import pytest
from tracing import marked

# Words by which a finder might be tempted to judge, dealt out to the wrong variables.
WORDS = ["mask", "target", "loss", "teacher", "hidden", "fake", "labels", "logits", "total"]
PROGRAMS = [
    *("advantage_not_detached", "arguments_of_the_loss_mixed", "double_q_detached"),
    *("elbo_term_per_sample", "generator_freed_by_critic", "loss_through_numpy"),
    *("mask_of_visited_cities", "old_log_probabilities", "ranks_from_argsort", "running_total"),
    *("sum_of_items", "tokens_into_a_frozen_judge", "weighted_loss_not_reduced"),
]


def renamed(source):
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name | ast.arg)]
    spelling = {node: getattr(node, "id", None) or node.arg for node in nodes}
    bound = {spelling[n] for n in nodes if not isinstance(getattr(n, "ctx", None), ast.Load)}
    words = (word + "s" * turn for turn in itertools.count() for word in WORDS)
    new = dict(zip(sorted(bound - {"self"}), words, strict=False))
    lines = source.split("\n")
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        line, old, at = lines[node.lineno - 1], spelling[node], node.col_offset
        lines[node.lineno - 1] = line[:at] + new.get(old, old) + line[at + len(old) :]
    return "\n".join(lines)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_same_line_is_at_fault(runner, tmp_path, name):
    source = (marked.FOLDER / f"errors/{name}.py").read_text()
    program = tmp_path / "train.py"
    program.write_text(renamed(source))
    assert program.read_text() != source
    outcome = runner.traced(program)
    assert marked.first_line(outcome) in marked.at_fault(program), outcome.err
