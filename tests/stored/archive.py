"""Further invented tournaments, so that a version's folder has every format and kind of result.

Nothing in them waits for a clock: they must read the same in any later year.
"""

import json
from datetime import timedelta

from django.utils import timezone

from hauptschlag.owner import ensure_owner
from play.friendly.operations import open_friendly
from play.models import Friendly
from tests.builders import a_round, a_tournament, a_win, finish, fresh, link_of, table_link_of
from tests.play.online.matches import agree, an_online_match
from tests.tournament.exports.samples import a_dice_evening, a_watten_evening
from tournament.bots import Bot
from tournament.models import Address, Match, PrivacySettings, Tournament
from tournament.operations import absences, pad, results, rounds
from tournament.operations.addresses import note_codes
from tournament.operations.people import merge_people
from tournament.operations.side_events import create_side_event
from tournament.operations.teams import add_team
from tournament.operations.tournaments import close_tournament
from tournament.reading import pads, prizes
from tournament.reading.evening import Evening, Step
from tournament.reading.side_events import other_pages


def fill():
    """Prints each tournament's summary."""
    owner = ensure_owner()
    groups = {"format": "round_robin", "groups": 2}
    finals = {"format": "knockout", "take": 4, "third_place": True}
    tournaments = [
        a_watten_evening(by=owner),
        a_dice_evening(by=owner),
        _played_out(a_tournament(6, groups, finals, slug="groups")),
        _played_out(a_tournament(5, "double_knockout", slug="double", team_size=1)),
        _played_out(a_tournament(9, "swiss", slug="dice-swiss", game="dice", rounds=2)),
        _a_troubled_rotation(),
        _an_online_duel(),
    ]
    _fill_the_site(tournaments[0], owner)
    print(json.dumps({each.slug: summary(each.slug) for each in tournaments}))


def summarize(*slugs):
    print(json.dumps({slug: summary(slug) for slug in slugs}))


def list_side_events():
    pages = other_pages(Tournament.objects.get(slug="autumn"))
    print(json.dumps([page.tournament_name for each in pages.values() for page in each]))


def summary(slug):
    tournament = Tournament.objects.get(slug=slug)
    matches = Match.objects.filter(round__tournament=tournament).in_full()
    log = tournament.history.exclude(action__in=("imported", "restored", "contacts_deleted"))
    return {
        "ranking": [[final.rank, final.team.number] for final in prizes.final_ranking(tournament)],
        "is_over": Evening.of(tournament).is_over,
        "matches": sorted(map(_summary_of_match, matches)),
        # An entry that could no longer be put into words would raise.
        "log": [entry.action for entry in log if str(entry)],
    }


def _summary_of_match(match):
    place = [match.round.number, match.sitting, match.table]
    result = match.result and [match.result.kind, match.result.games]
    on_the_pad = list(pads.progress(match).score) if pads.is_written_on(match) else None
    return [*place, [team.number for team in match.teams], match.status, result, on_the_pad]


def _played_out(tournament):
    while Evening.of(Tournament.objects.get(pk=tournament.pk)).step == Step.DRAW:
        for match in a_round(tournament).matches.without_result().in_full():
            results.enter_result(match, a_win(match, side=match.round.number % 2), by=None)
    close_tournament(tournament, by=None)
    return tournament


def _a_troubled_rotation():
    """In two sittings. One table never came, one was out of time, one has a corrected pad."""
    tournament = a_tournament(6, "rotation", slug="rotation", rounds=2, table_count=2)
    first = a_round(tournament)
    empty, slow, written = first.matches.in_full()
    absences.record_no_show(empty, [0, 1], by=None)
    lines = [
        {"type": "dealer", "seat": 2},
        *({"type": "hand", "game": 0, "side": side, "points": 2} for side in (0, 1, 0, 1)),
        {"type": "undo", "line": "4"},
        {"type": "fix", "hand": "1", "side": 0, "points": 3},
        {"type": "strike", "hand": "2"},
        {"type": "close", "game": 0},
    ]
    rounds.call_time(first, by=None)
    chained = [{"id": str(n), "after": str(n - 1) * (n > 0)} | line for n, line in enumerate(lines)]
    pad.write_lines(fresh(written), chained, by=table_link_of(written))
    results.enter_result(slow, [[15, 4], [9, 6]], by=link_of(slow, 0))
    return tournament


def _an_online_duel():
    day = timezone.localdate() + timedelta(days=2)
    match = an_online_match(slug="online", start=f"{day} 19:00", rounds=1)
    agree(match, f"{day} 21:00")
    finish(match.round)
    close_tournament(match.tournament, by=None)
    return match.tournament


def _fill_the_site(tournament, owner):
    """What belongs to no export. Later migrations have to get past these rows."""
    PrivacySettings(imprint="An invented club", contact_days=60).save()
    note_codes(tournament, Address.Use.CARDS, "http://laptop.test:8000", by=owner)
    for slug, name in ("spring", "Sepp Öttl"), ("autumn", "Josef Öttl"):
        duel = a_tournament(1, slug=slug, team_size=1, rounds=1)
        add_team(duel, [name], by=owner)
        _played_out(duel)
    create_side_event(duel, by=owner)
    merge_people("Sepp Öttl", "Josef Öttl", by=owner)
    friendly = Friendly(game="watten", seats=4, rules={"target": 11}, bot=Bot.PLAIN)
    open_friendly(friendly, "Zenzi", "an-invented-secret")
