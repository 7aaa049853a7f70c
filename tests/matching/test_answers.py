import json
import os
import subprocess
import sys

import pastes
import pytest
import torch
from catalogs import call, cause, command, write_entry
from hypothesis import given
from hypothesis import strategies as st

import repro
from repro.catalog import loading
from repro.matching import sources
from repro.matching.answer import Matcher

MATCHER = Matcher(loading.load().entries)


def ids(text):
    return [match.id for match in MATCHER.answer(text).matches]


@pytest.mark.parametrize("form", pastes.FORMS)
def test_a_message_is_found_once_in_every_form(form):
    found = {key: ids(pastes.FORMS[form](message)) for key, message in pastes.MESSAGES.items()}
    assert found == {key: [key] for key in pastes.MESSAGES}


@pytest.mark.parametrize(("text", "entries"), pastes.SPECIAL)
def test_fragments_context_and_several_errors(text, entries):
    assert ids(text) == entries


def test_words_that_start_several_messages_find_each_and_their_own_entry_first():
    first, *others = ids(pastes.SHARED_START)
    assert first == "no-grad-view-inplace"
    assert sorted(others) == ["custom-function-view-inplace", "multi-view-inplace"]


@pytest.mark.parametrize("text", pastes.UNKNOWN)
def test_a_look_alike_is_unknown(text):
    done = call("explain", text)
    assert (done.status, done.out[:7]) == (1, "unknown")
    assert any(word in done.out for word in ("repro new", "is for PyTorch", "there is no text"))


@pytest.mark.parametrize(("query", "entry_id"), pastes.QUERIES.items())
def test_words_that_are_no_message_get_guesses(query, entry_id):
    answer = MATCHER.answer(query)
    assert (answer.matches, entry_id in [one.id for one in answer.suggestions[:3]]) == ([], True)


def test_guesses_leave_the_status_and_the_audit_is_offered_only_if_nothing_was_raised():
    symptom, crash = call("explain", "memory leak"), call("explain", pastes.CRASH)
    assert (symptom.status, "Guesses" in symptom.out, "run --audit" in symptom.out) == (
        1,
        True,
        True,
    )
    assert (crash.status, "Guesses" in crash.out, "run --audit" in crash.out) == (1, True, False)
    assert MATCHER.answer("where is the nearest bakery").suggestions == []


@pytest.mark.parametrize(("text", "error"), pastes.ENDINGS, ids=range(len(pastes.ENDINGS)))
def test_the_error_that_ended_the_program_is_named_if_unknown(text, error):
    answer = MATCHER.answer(text)
    assert (bool(answer.matches), answer.unknown_error) == (True, error)


def test_an_unknown_error_leads_the_warning_before_it():
    out = call("explain", pastes.ENDINGS[0][0]).out
    assert out.index(pastes.OUT_OF_MEMORY) < out.index("checkpoint-no-input-grad")


def test_only_the_whole_unchanged_message_is_exact():
    texts = pastes.SCALAR, pastes.SCALAR[:40], pastes.SCALAR.replace("only", "onyl")
    confidences = [MATCHER.answer(text).matches[0].confidence for text in texts]
    assert confidences == ["exact", "close", "close"]


def test_an_ambiguous_paste_says_so():
    assert "Ambiguous" in call("explain", "Function MmBackward0 returned an invalid gradient").out
    generic = call("explain", "'NoneType' object has no attribute 'data'")
    assert generic.status == 1
    assert "none-grad is there, but it is ambiguous without its frames" in generic.out


def test_variable_parts_and_frames_rank_the_causes(tmp_path):
    causes = {
        "usual": cause(),
        "weight": cause(clues=[{"shape": "[*, 1]", "expected": "1"}]),
        "activation": cause(clues=[{"node": "Relu*"}]),
        "trainer": cause(clues=["transformers/trainer.py"]),
    }
    wording = pastes.in_place("{shape}", "{node}", "{version}", "{expected}")
    write_entry(tmp_path, causes=causes, messages=[wording, pastes.SCALAR])

    def likeliest(text):
        return repro.explain(text, tmp_path)[0].causes[0]

    assert likeliest(pastes.SCALAR) == "usual"
    assert likeliest(pastes.STEPPED) == "weight"
    assert likeliest(pastes.wrapped(pastes.OVERWRITTEN, "> ")) == "activation"
    assert likeliest(pastes.OVERWRITTEN.partition("Backward0")[0]) == "activation"
    assert likeliest(pastes.UNDER_TRAINER) == "trainer"
    out = call("explain", pastes.OVERWRITTEN, "--catalog", tmp_path).out
    assert "Clue: the message names ReluBackward0\n" in out
    assert "python -m repro vector-loss/activation" in out


def test_the_catalog_tells_an_activation_from_a_weight():
    first, second = (MATCHER.answer(t).matches[0] for t in (pastes.OVERWRITTEN, pastes.STEPPED))
    assert first.causes[0] != second.causes[0]


def test_a_silent_failure_is_found_by_its_symptom():
    assert "nan-gradient" in ids("gradients are NaN although the loss is finite")


def test_a_program_gets_the_same_answer_for_an_exception():
    with pytest.raises(RuntimeError) as raised:
        torch.ones(2, requires_grad=True).backward()
    (match,) = repro.explain(raised.value)
    (printed,) = json.loads(call("explain", str(raised.value), "--json").out)["matches"]
    assert (match.id, match.confidence) == ("non-scalar-backward", "exact")
    assert (printed["id"], printed["causes"]) == (match.id, match.causes)


def notebook(message):
    error = {"ename": "RuntimeError", "evalue": message, "traceback": ["\x1b[31m-----"]}
    cells = [{"source": [pastes.LEAF]}, {"execution_count": 1, "outputs": [error]}]
    return json.dumps({"cells": cells}, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        *(pastes.traceback(pastes.NUMPY).encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be")),
        f"café\n{pastes.NUMPY}".encode("latin-1"),
        b"step 1\n" + b"\0" * 4096 + pastes.NUMPY.encode(),
        notebook(pastes.NUMPY).encode(),
    ],
    ids=["bom", "utf-16", "unmarked-utf-16", "latin-1", "hole", "notebook"],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, data):
    (tmp_path / "saved").write_bytes(data)
    matches = json.loads(call("explain", tmp_path / "saved", "--json").out)["matches"]
    assert [match["id"] for match in matches] == ["numpy-requires-grad"]


@pytest.mark.parametrize("argv", [[], ["-"]])
def test_it_reads_a_pipe(argv):
    done = command("explain", *argv, input=pastes.traceback(pastes.SCALAR).encode())
    assert (done.returncode, done.stdout.split(b":")[0]) == (0, b"non-scalar-backward")


def test_a_paste_that_begins_with_dashes_is_no_option():
    assert call("explain", pastes.FORMS["ipython"](pastes.SCALAR)).status == 0


@pytest.mark.parametrize("words", [["job-7.o12"], ["a.lgo"], ["a.log.2"], ["real.log", "typo"]])
def test_a_mistyped_file_is_not_read_as_text(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "real.log").write_text(pastes.SCALAR)
    done = call("explain", *words)
    assert (done.status, done.err) == (2, f"error: {words[-1]}: No such file or directory\n")


def test_a_repeated_error_does_not_hide_one_that_it_holds():
    prefixes = ("".join(chr(97 + int(digit)) for digit in str(n * 7919)) for n in range(900))
    log = "".join(f"{prefix} RuntimeError: a view of {pastes.LEAF}\n" for prefix in prefixes)
    assert ids(pastes.traceback(pastes.LEAF) + pastes.STEPS + log) == [
        "leaf-view-inplace",
        "leaf-inplace",
    ]


def test_what_cannot_be_read_is_refused(tmp_path):
    (tmp_path / "model.pt").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "huge.log").touch()
    os.truncate(tmp_path / "huge.log", sources.MAX_BYTES + 1)
    causes = {"model.pt": "binary", "huge.log": "limit", "gone.log": "No such", "": "a directory"}
    for name, why in causes.items():
        done = call("explain", tmp_path / name)
        assert done.status == 2
        assert f"{tmp_path / name}: " in done.err
        assert why in done.err


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_errors_are_found_anywhere_in_a_long_log(line_end):
    steps = "".join(f"step {n} loss {1 / n:.4f}\n" for n in range(1, 9000))
    log = f"UserWarning: {pastes.NO_INPUT}\n{steps}{pastes.UNDER_TRAINER}{steps}"
    error, warning = MATCHER.answer(log.replace("\n", line_end)).matches
    assert (error.id, warning.id) == ("non-scalar-backward", "checkpoint-no-input-grad")
    assert error.clues == MATCHER.answer(pastes.UNDER_TRAINER).matches[0].clues != {}


def test_a_paste_cannot_drive_the_terminal():
    out = call("explain", pastes.OVERWRITTEN.replace("Relu", "Relu\x1b]0;title\x07\x9b2J")).out
    assert "modified-inplace" in out
    assert not {"\x1b", "\x07", "\x9b"} & set(out)


@given(st.text(), st.text(), st.sampled_from(sorted(pastes.MESSAGES)))
def test_noise_around_a_message_does_not_hide_it(before, after, key):
    assert key in ids(f"{before}\nRuntimeError: {pastes.MESSAGES[key]}\n{after}")


def imports_torch(*argv):
    words = [sys.executable, "-X", "importtime", *argv]
    return " torch\n" in subprocess.run(words, capture_output=True, text=True, check=True).stderr


@pytest.mark.parametrize("argv", [["list"], ["show", "no-grad-fn"], ["explain", pastes.SCALAR]])
def test_reading_commands_never_import_torch(argv):
    assert not imports_torch("-m", "repro", *argv)


def test_an_import_of_torch_would_be_noticed():
    assert imports_torch("-c", "import repro, torch")
