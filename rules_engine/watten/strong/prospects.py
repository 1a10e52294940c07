"""The chance of winning the game from a score, between sides that are equally good."""

from functools import cache

from rules_engine.watten.tally import GESPANNT_LOSS, PLAIN_STAKE

# How often a hand ends at each stake.
_STAKES = {2: 0.55, 3: 0.37, 4: 0.08}
# Equally likely chances of winning a hand, as a side sees them before the first card.
_OUTLOOKS = (0.1, 0.3, 0.5, 0.7, 0.9)


@cache
def chance_of_game(we_lack: int, they_lack: int) -> float:
    """Before a deal, by the points that each side is short of the target."""
    if min(we_lack, they_lack) <= 0:
        return float(we_lack <= 0)
    if we_lack == they_lack or max(we_lack, they_lack) <= PLAIN_STAKE:
        return 0.5
    if we_lack > they_lack:
        return 1 - chance_of_game(they_lack, we_lack)
    if we_lack <= PLAIN_STAKE:
        folded = chance_of_game(we_lack, they_lack - PLAIN_STAKE)
        lost = chance_of_game(we_lack, they_lack - GESPANNT_LOSS)
        return sum(max(folded, won + (1 - won) * lost) for won in _OUTLOOKS) / len(_OUTLOOKS)
    return sum(
        share / 2 * chance_of_game(*lacking)
        for points, share in _STAKES.items()
        for lacking in ((we_lack - points, they_lack), (we_lack, they_lack - points))
    )
