from tournament.live_tables import Progress
from tournament.models import Match


def has_begun(match: Match) -> bool:
    return match.pad_lines.exists()


def progress(match: Match) -> Progress:
    return Progress(dealer=match.dealer or 0)


def carry_over(match: Match, progress: Progress) -> None:
    raise NotImplementedError
