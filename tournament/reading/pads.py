"""A match's pad: its lines, what they add up to, and who may write the next."""

from tournament.disciplines import discipline_of
from tournament.live_tables import Progress
from tournament.models import Link, Match
from tournament.pad.contract import Pad
from tournament.pad.lines import Line, standing


def pad_of(match: Match) -> Pad:
    return discipline_of(match.tournament).pad(match)


def lines_of(match: Match) -> list[Line]:
    return [
        {"id": uid, **content} for uid, content in match.pad_lines.values_list("uid", "content")
    ]


def may_write(match: Match, link: Link) -> bool:
    """For a link to which the match is open: the table's, the scribe's, or any if there is none."""
    seat = match.seat_of(link)
    return seat is None or match.scribe in (None, seat.number)


def is_written_on(match: Match) -> bool:
    return bool(standing(lines_of(match)))


def progress(match: Match) -> Progress:
    """What a live table goes on from."""
    return pad_of(match).progress(lines_of(match))
