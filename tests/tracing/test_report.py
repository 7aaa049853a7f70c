"""The report holds all that the terminal shows."""

import pytest
from tracing import marked


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "name, options",
    [
        ("errors/old_log_probabilities.py", []),
        ("errors/loss_through_numpy.py", []),
        ("silent/latent_sampled_without_graph.py", ["--audit"]),
    ],
)
def test_nothing_is_left_of_the_text_once_the_report_is_taken_out(runner, name, options):
    outcome = runner.traced(marked.FOLDER / name, *options)
    (found,) = outcome.findings
    shown = flat(outcome.err[outcome.err.index("  Seen") :].partition("repro: the audit has")[0])
    fields = [found[key] for key in ("seen", "inferred", "not_seen", "more", "title", "id")]
    for text in filter(None, [*found["advice"].split("\n"), *fields]):
        assert flat(text) in shown
        shown = shown.replace(flat(text), "", 1)
    words = {word for word in shown.split() if word.strip("1234.:")}
    assert words <= {"Seen", "Inferred", "Advice", "Entry", "More"}
    for place in found["places"]:
        assert f"{place['label']}: " in outcome.err and place["source"] in outcome.err


def test_each_place_has_its_role_and_one_is_at_fault(runner, write):
    program = write("""
        gate = torch.ones(2, requires_grad=True).sigmoid()
        gate *= 2
        gate.sum().backward()
    """)
    (found,) = runner.traced(program).findings
    places = [(place["role"], place["line"], place["at_fault"]) for place in found["places"]]
    assert places == [("saved", 4, False), ("written", 5, True), ("backward", 6, False)]
    assert (found["file"], found["line"], found["kind"]) == (str(program), 5, "error")
    assert [edit["text"] for edit in found["choices"][0]["edits"]] == ["gate = gate * 2"]
