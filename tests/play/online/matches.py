from tests.builders import a_round, fresh, link_of
from tests.tournament.timetable.clocks import berlin, timed
from tournament.operations.online.agreeing import support_start

# Each round opens on a Saturday at 19:00, for six days. The second runs over the clock change.
WEEKLY = {"minutes": 6 * 24 * 60, "rounds_a_day": 1, "days_apart": 7}


def online(*arguments, **settings):
    return timed(*arguments, online=True, **settings)


def an_online_match(teams=2, **settings):
    return fresh(a_round(online(teams, **{"proposal": WEEKLY} | settings)).matches.first())


def support(match, seat, local):
    support_start(match, berlin(local), by=link_of(match, seat))


def agree(match, local):
    for seat in range(len(match.teams)):
        support(match, seat, local)


def logged(tournament):
    return [str(entry) for entry in tournament.history.all()]
