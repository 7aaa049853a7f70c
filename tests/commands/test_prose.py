"""An entry's Markdown, as the terminal prints it."""

import pytest

from repro.terminal.lines import prose


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("See [the other](../other/).", "See the other (other)."),
        ("See [the other](../other).", "See the other (other)."),
        ("See [the\nother](../other/#first).", "See the other (other/first)."),
        ("See [two losses](#two-losses).", "See two losses (two-losses)."),
        ("See [`x[0] = 1`](../other/).", "See `x[0] = 1` (other)."),
        ("Shape `[1]` is [wrong](../other/).", "Shape `[1]` is wrong (other)."),
        ("Call `layers[0]()` or `layers[0](x)`.", "Call `layers[0]()` or `layers[0](x)`."),
    ],
)
def test_a_link_becomes_the_id_that_it_leads_to(capsys, markdown, printed):
    prose(markdown)
    assert capsys.readouterr().out == printed + "\n"
