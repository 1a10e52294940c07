"""The admin's addresses, and its forms as a browser sends them."""

from django.urls import reverse

SETTINGS = {
    "name": "März",
    "target": 15,
    "max_stake": 4,
    "duty": "first_trick",
    "team_size": 2,
    "time_zone": "Europe/Berlin",
}
RANKING = {"criteria_0": "games_won", "schneider_bonus": 0, "joke_prize": 0, "move_seconds": 60}


def at(page, tournament, *arguments):
    return reverse(f"admin:{page}", args=[tournament.pk, *arguments])


def typed(games, **more):
    scores = {
        f"game{number}_side{side}": points
        for number, game in enumerate(games, start=1)
        for side, points in enumerate(game)
    }
    return {"replaces": 0, **scores, **more}
