"""Whatever is uploaded gives clean teams or a sentence, and never another exception."""

import io
import unicodedata
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st

from tournament.exchange.team_lists import UnreadableList, read_team_list

from .lists import SAMPLES, XLS, A, B, as_ods, as_zip

XLSX = (SAMPLES / "first-and-last-names.xlsx").read_bytes()
TEXTS = [path.read_bytes() for path in sorted(SAMPLES.iterdir()) if path.suffix in (".csv", ".txt")]
PIECES = [
    *("Team", "Name", "Spieler 1", "Vorname", "Nr.", "bezahlt", "Mail", "sep=", A, B, "Sepp"),
    *(";", ";", ",", "\t", "\n", "\n", "\r", '"', " ", " & ", " - ", ": ", "(", ")", "1.", "²"),
    *("ja", "?", "\0", "\u0308", "\u200d", "[19:01] ", "✅", "*"),
]
team_sizes = st.sampled_from([1, 2])


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@st.composite
def mutated(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randint(1, 8)):
        at, length = random.randrange(len(data) + 1), random.randint(1, 4)
        data[at : at + random.choice([0, length, length, length])] = random.randbytes(length)
    return bytes(data)


@st.composite
def mutated_inside(draw, workbooks):
    """With valid checksums, so that the damage gets past the archive."""
    with zipfile.ZipFile(io.BytesIO(draw(st.sampled_from(workbooks)))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = draw(st.sampled_from(sorted(members)))
    return as_zip(members | {name: draw(mutated([members[name]]))})


def check(data, team_size=2):
    try:
        listed = read_team_list(data, team_size=team_size)
    except UnreadableList as error:
        sentences = [str(error)]
    else:
        sentences = listed.problems
        assert listed.teams
        for team in listed.teams:
            assert 1 <= len(team.players) <= team_size
            assert all(team.players)
            for text in (team.name, team.club, *team.players):
                assert len(text) <= 80
                assert text == unicodedata.normalize("NFC", " ".join(text.split()))
                assert {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, text))
    assert all(sentence.endswith(".") and len(sentence) < 300 for sentence in sentences)


@seeded(200)
@given(st.binary() | st.text(), team_sizes)
def test_random_input_is_read_or_refused(data, team_size):
    check(data, team_size)


@seeded(400)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=40).map("".join), team_sizes)
def test_jumble_of_list_words_is_read_or_refused(text, team_size):
    check(text, team_size)


@seeded(300)
@given(mutated(TEXTS))
def test_damaged_text_is_read_or_refused(data):
    check(data)


@seeded(40)
@given(mutated([XLSX, XLS, as_ods()]) | mutated_inside([XLSX, as_ods()]))
def test_damaged_workbook_is_read_or_refused(data):
    check(data)
