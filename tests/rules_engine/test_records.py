import json
import os
import subprocess
import sys
from io import BufferedReader, BytesIO
from pathlib import Path

import pytest

from rules_engine.games import GAMES
from rules_engine.record_files import LONGEST_LINE, replay_file
from rules_engine.records import replay

ROOT = Path(__file__).parents[2]
FILES = [Path(__file__).parent / "cases" / f"{name}.jsonl" for name in GAMES]
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]

GOOD = json.dumps(CASES[0] | {"name": "März \u2028 Wirt"}, ensure_ascii=False)
VERDICT = CASES[0]["expect"]
EMPTY = {"game": "watten", "version": 1, "dealer": 0, "events": []}
COMMAND = [sys.executable, "-S", "-m", "rules_engine", "replay"]  # -S: no installed package helps.


def verdicts(data):
    return list(replay_file(BufferedReader(BytesIO(data))))


def run(file, data=b"", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([*COMMAND, file], input=data, cwd=ROOT, check=False, **options)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['name']}")
def test_each_case_gets_its_verdict(case):
    verdict = replay(case)
    if not verdict["ok"]:
        assert verdict.pop("message")
    assert verdict == case["expect"]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "skat"}, "'game'"),
        ({"version": 2}, "'version'"),
        ({"players": 3}, "'players'"),
        ({"players": 2, "dealer": 2}, "'dealer'"),
        ({"score": [0]}, "'score'"),
        ({"score": [15, 0]}, "'score'"),
        ({"score": [True, 0]}, "'score'"),
        ({"rules": {"trget": 11}}, "'trget'"),
        ({"events": None}, "'events'"),
    ],
)
def test_a_faulty_record_is_malformed_and_the_field_is_named(change, named):
    verdict = replay(EMPTY | change)
    assert (verdict["error"], verdict["event"]) == ("malformed", None)
    assert named in verdict["message"]


def test_an_event_that_is_no_object_is_named_by_its_index():
    verdict = replay(CASES[0] | {"events": [*CASES[0]["events"][:2], "play"]})
    assert (verdict["error"], verdict["event"]) == ("malformed", 2)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((m, e) for m in ("", "\ufeff") for e in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")),
        ("", "cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, newline):
    text = mark + newline.join(["", GOOD, " \t", "", GOOD])
    assert verdicts(text.encode(encoding, "replace")) == [VERDICT, VERDICT]


def test_joined_files_keep_their_byte_order_marks_and_still_read():
    assert verdicts(f"{GOOD}\n".encode("utf-8-sig") * 2) == [VERDICT, VERDICT]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (GOOD[:-9], "Line 2 is not JSON"),
        ("[" * 200_000, "Line 2 is nested too deeply"),
        ("9" * 5000, "Line 2 holds a number that is too long"),
        ("x" * (2 * LONGEST_LINE + 5), "Line 2 is longer than"),
        ("[]", "must be a JSON object"),
        ("null", "must be a JSON object"),
    ],
    ids=["cut short", "nested", "long number", "long line", "list", "null"],
)
def test_a_broken_line_gets_a_verdict_and_spoils_no_other(line, cause):
    first, broken, last = verdicts(f"{GOOD}\n{line}\n{GOOD}\n".encode())
    assert first == last == VERDICT
    assert (broken["error"], broken["event"]) == ("malformed", None)
    assert cause in broken["message"]


def test_the_command_exits_0_when_every_record_is_good():
    done = run("-", GOOD.encode())
    assert (done.returncode, json.loads(done.stdout), done.stderr) == (0, VERDICT, b"")


def test_the_command_exits_1_on_a_bad_record_also_in_an_ascii_locale(tmp_path):
    file = tmp_path / "records.jsonl"
    file.write_text(json.dumps(EMPTY | {"rules": {"Schläge": 1}}) + f"\n{GOOD}", "utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run(file, env=os.environ | ascii_only)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, good) == (1, VERDICT)
    assert "Schläge" in bad["message"]


def test_an_empty_file_is_pointed_out():
    done = run("-", b"\r\n")
    assert (done.returncode, done.stdout) == (0, b"")
    assert b"no record" in done.stderr


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_an_unreadable_file_gets_one_sentence(tmp_path, name):
    done = run(tmp_path / name)
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"Cannot read ")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_the_command_stops_quietly_when_its_reader_has_gone():
    reader, writer = os.pipe()
    os.close(reader)
    done = run(FILES[0], stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"")
