"""Fields of teams and their rounds, and slow but plainly right ways to pair them."""

from collections import Counter

from hypothesis import settings

from tournament.formats.draws import Draw, Entrant

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)


def field(size, *, clubs=0, without=()):
    return [
        Entrant(number, club=f"Club {number % clubs}" if clubs else "")
        for number in range(1, size + 1)
        if number not in without
    ]


def played(*matches, byes=()):
    return Draw(dict(enumerate(matches, 1)), byes)


def pairs(draw):
    return {tuple(sorted(match)) for match in draw.tables.values()}


def meetings(history):
    return Counter(pair for draw in history for pair in pairs(draw))


def rematches(history):
    return sum(count - 1 for count in meetings(history).values())


def codes(draw):
    return [note.code for note in draw.notes]


def seats_everyone_once(draw, entrants):
    seated = [team for match in draw.tables.values() for team in match] + list(draw.byes)
    return sorted(seated) == sorted(entrant.number for entrant in entrants)


def all_pairings(teams):
    if not teams:
        yield []
        return
    first, *others = sorted(teams)
    for opponent in others:
        for rest in all_pairings([team for team in others if team != opponent]):
            yield [(first, opponent), *rest]


def any_history(teams, rounds, rng):
    """Rounds as an organizer might type them in, with no care for rematches or byes."""
    history = []
    for _ in range(rounds):
        order = rng.sample(teams, len(teams))
        matches = zip(order[::2], order[1::2], strict=False)
        history.append(played(*matches, byes=tuple(order[len(order) // 2 * 2 :])))
    return history
