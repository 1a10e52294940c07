"""Tournaments in which a little of everything has happened, and their way through a file."""

import json
from random import Random

from play.games import HOSTINGS
from play.state.conduct import Entry
from play.state.course import Course
from play.state.draft import Draft
from play.storage.commits import Step, commit
from play.storage.reading import terms_of
from tests.builders import (
    LOSS,
    WIN,
    a_draft,
    a_round,
    a_tournament,
    finish,
    fresh,
    link_of,
    table_link_of,
)
from tests.tournament.sign_up.entries import enter, inviting, make_room
from tests.tournament.timetable.clocks import berlin
from tournament.bots import Bot
from tournament.exchange.exports import write_export
from tournament.models import Bracket, Parting, PlayOff
from tournament.operations import absences, live, pad, results, rulings
from tournament.operations.importing import import_tournament
from tournament.operations.links import renew_link
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import change_format
from tournament.reading import pads


def play_live(match, until=lambda course: course.finished):
    """Bots move at the match's open table, and the writer stores that."""
    match, rng = fresh(match), Random(1)
    table = match.live_tables.get(is_open=True)
    hosting = HOSTINGS[match.tournament.game](terms_of(match.tournament))
    course = Course.start(table.setup, table.earlier_games, match.round.bracket)
    for row in table.events.order_by("seq").values_list(*Entry._fields):
        course = course.after(Entry(*row))
    draft, bot = Draft(course, hosting, rng), Bot.QUICK if match.tournament.is_dice else Bot.PLAIN
    while not until(draft.chance(counted_down=True).course):
        seat = rng.choice(draft.course.waiting.seats)
        if move := hosting.choose(bot, draft.course.view(seat), draft.course.moves(seat), [], rng):
            draft.move(draft.course.game.read_move(move, seat))
            if until(draft.course):
                break
    commit([Step(table.pk, match.tournament_id, None, draft)])
    return draft.course


def a_watten_evening(by=None):
    """Round 1 is over. In round 2, table 1 is disputed, and table 2 is written on its pad."""
    stages = {"format": "swiss", "round_count": 2}, {"format": "knockout", "take": 4, "games": 1}
    tournament = inviting(0, name="Watten beim Öchslwirt", rules={"target": 15}, by=by)
    change_format(tournament, [Bracket(**stage) for stage in stages], by=by)
    make_room(tournament, 7)
    for number in range(1, 9):
        enter(tournament, f"Sepp {number}", f"Resi {number}", email=f"{number}@example.org")
    propose_timetable(tournament, berlin("2027-03-27 19:00"), by=by)

    online, corrected, missed = a_round(tournament, live=[1]).matches.in_full()
    live.pause_table(online, True, by=by)
    live.pause_table(online, False, by=by)
    play_live(online)
    results.enter_result(corrected, WIN, by=table_link_of(corrected))
    results.enter_result(corrected, LOSS, reason="Swapped", by=by)
    renew_link(table_link_of(corrected), by=by)
    absences.record_no_show(missed, [1], by=by)
    absences.substitute(online.teams[0], 0, "Vroni Bäumler", by=by)
    rulings.adjust_points(online.teams[0], -2, "Talking", by=by)
    bracket = tournament.brackets.first()
    PlayOff(bracket=bracket, order=[2, 1]).sign_and_save(by)
    Parting(player=online.teams[1].lineup[0], name="Sepp the elder").sign_and_save(by)

    disputed, written, _out = a_round(tournament).matches.in_full()
    result = results.enter_result(disputed, WIN, by=link_of(disputed, 0))
    results.dispute_result(disputed, result.version, reason="It was 9", by=link_of(disputed, 1))
    scribe = table_link_of(written)
    pad.write_scores(written, WIN[:1], after="", by=scribe)
    last = pads.lines_of(written)[-1]["id"]
    hand = {"id": "hand", "after": last, "type": "hand", "game": 1, "side": 0, "points": 2}
    pad.write_lines(written, [hand], by=scribe)
    tournament.refresh_from_db()
    return tournament


def a_dice_evening(by=None):
    """Its one round by lot is over, and the knockout's final is a draft."""
    stages = {"format": "random", "round_count": 1}, {"format": "knockout", "take": 4}
    tournament = a_tournament(7, *stages, game="dice", name="Würfel", rules={"win": 2}, by=by)
    online, written = a_round(tournament, live=[1]).matches.in_full()
    play_live(online)
    good = [{"id": f"g{n}", "after": "g0" * n, "type": "good", "seat": 1} for n in range(2)]
    pad.write_lines(written, good, by=table_link_of(written))
    pad.send_result(written, after="g1", by=table_link_of(written))
    a_draft(tournament)
    tournament.refresh_from_db()
    return tournament


def a_knockout():
    tournament = a_tournament(4, "knockout")
    finish(a_round(tournament))
    a_round(tournament)
    return tournament


def document_of(tournament):
    return json.loads(write_export(tournament))


def imported(document, slug="copy", by=None):
    return import_tournament(json.dumps(document).encode(), slug=slug, by=by)


def copy_of(tournament, slug="copy", by=None):
    return import_tournament(write_export(tournament), slug=slug, by=by)
