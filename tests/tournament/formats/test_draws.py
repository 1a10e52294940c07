import subprocess
import sys

from tests.tournament.formats.fields import field, played
from tournament.formats.draws import Entrant, Note, NoteCode, assign_tables, review


def test_a_clean_draw_gives_up_nothing():
    assert review(played((1, 3), (2, 4)), field(4), [played((1, 2), (3, 4))]) == ()


def test_review_names_all_that_a_typed_in_draw_gives_up():
    entrants = [Entrant(1), Entrant(2, fixed_table=7), Entrant(3, "SV Au"), Entrant(4, " sv  au")]
    entrants += [Entrant(5), Entrant(6)]
    history = [played((1, 2), byes=(5,)), played((2, 1))]
    assert review(played((1, 2), (3, 4), byes=(5,)), entrants, history) == (
        Note(NoteCode.REMATCH, (1, 2), 2),
        Note(NoteCode.FIXED_TABLE_NOT_KEPT, (2,), 7),
        Note(NoteCode.CLUB_MATES_MEET, (3, 4)),
        Note(NoteCode.SECOND_BYE, (5,), 1),
        Note(NoteCode.LEFT_OUT, (6,)),
    )


def test_review_accepts_a_stand_in_pair_that_is_no_entrant():
    assert review(played((1, 99)), field(1), []) == ()


def test_review_finds_a_rematch_at_a_larger_table():
    notes = review(played((1, 2, 3)), field(3), [played((3, 4, 1))])
    assert notes == (Note(NoteCode.REMATCH, (1, 3), 1),)


def test_of_two_teams_with_one_fixed_table_the_first_gets_it():
    entrants = [Entrant(3, fixed_table=1), Entrant(5, fixed_table=1)]
    assert assign_tables([(1, 2), (3, 4), (5, 6)], entrants) == {1: (3, 4), 2: (1, 2), 3: (5, 6)}


def test_importing_the_formats_loads_neither_rustworkx_nor_django():
    program = (
        "import sys\n"
        "from tournament.formats import credits, plan, seeding, swiss\n"
        "print({'rustworkx', 'django'} & sys.modules.keys())"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert run.stdout.strip() == "set()", run.stderr
