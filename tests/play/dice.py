"""What programs do at a dice table."""

from tests.play.players import make
from tournament import words


def roll(hands, players):
    for player in players:
        player.until_phase("roll")
    hands.turn(6)
    for player in players:
        player.until_phase("build")


def a_row(gap=1):
    """The first seven dice side by side, which is no word. With a wider gap it is no figure."""
    return {"type": "throw", "tiles": [{"die": die, "x": die * gap, "y": 0} for die in range(7)]}


def a_good_figure(player):
    return {"type": "throw", "tiles": words.find_figure(player.view["faces"], "de")}


def win_round(hands, players, seat):
    roll(hands, players)
    make(players, players[seat], a_good_figure(players[seat]))
