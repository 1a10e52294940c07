"""A step of other operations: whether play at a table has begun."""

from tournament.live_tables import live_tables
from tournament.models import Match
from tournament.pad.lines import standing


def has_begun(match: Match) -> bool:
    """Whether a line stands on its pad, or a live move was made. The caller holds the lock."""
    written = match.pad_lines.values_list("uid", "content")
    lines = [{"id": uid, **content} for uid, content in written]
    return bool(standing(lines)) or live_tables().has_begun([match.pk])
