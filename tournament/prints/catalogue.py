"""Every sheet: when it is needed, what of it can be printed now, and otherwise why not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from tournament.models import Match
from tournament.prints import cards, prize_giving, score_sheets
from tournament.prints.invitation import invitation
from tournament.prints.job import Job
from tournament.prints.rules import rules_sheet
from tournament.prints.seating import seating_list
from tournament.prints.standings import standings_sheet
from tournament.prints.trees import tree_sheet
from tournament.prints.typesetting import Copy
from tournament.reading.prizes import PODIUM


class Offer(NamedTuple):
    """One PDF. Its name is that of its file."""

    name: str
    label: str
    copy: Callable[[Job], Copy]


@dataclass(frozen=True)
class Sheet:
    key: str
    title: str
    purpose: str
    offers: Sequence[Offer]
    # Why something is not on offer yet.
    lacking: str = ""
    # What to know before printing.
    caution: str = ""


def catalogue(job: Job) -> dict[str, list[Sheet]]:
    """By when the sheets are needed."""
    if _has_real_tables(job):
        before = [_invitation(job), _cards(job), _table_numbers(job), _rules()]
        each_round = [_seating(job), _score_sheets(job), _standings(job)]
    else:
        before = [_invitation(job), _cards(job), _rules()]
        each_round = [_seating(job), _standings(job)]
    if any(bracket.is_knockout for bracket in job.evening.brackets):
        each_round.append(_tree(job))
    return {
        _("Before the evening"): before,
        _("For each round"): each_round,
        _("For the prize-giving"): [_prize_list(job), _certificates(job)],
    }


def offers(job: Job) -> dict[str, Offer]:
    sheets = [sheet for group in catalogue(job).values() for sheet in group]
    return {offer.name: offer for sheet in sheets for offer in sheet.offers}


def _has_real_tables(job: Job) -> bool:
    """Even online, two teams may meet and have their match put on paper."""
    on_paper = Match.objects.filter(round__tournament=job.tournament, live=False)
    return not job.tournament.online or on_paper.exists()


def _single(
    key: str,
    title: str,
    purpose: str,
    copy: Callable[[Job], Copy],
    *,
    lacking: str = "",
    caution: str = "",
) -> Sheet:
    if lacking:
        return Sheet(key, title, purpose, [], lacking)
    return Sheet(key, title, purpose, [Offer(key, _("Open PDF"), copy)], caution=caution)


def _invitation(job: Job) -> Sheet:
    caution = ""
    if not job.tournament.takes_sign_ups and not job.tournament.published:
        caution = _(
            "Sign-up is not open, so its QR code leads to the tournament’s page, which appears"
            " only with the first round."
        )
    elif job.tournament.takes_sign_ups and job.tournament.deadline_is_after_date:
        caution = _(
            "The sign-up deadline is after the day of the tournament. Correct one of the two."
        )
    caution = f"{_undated(job)} {caution}".strip()
    purpose = _(
        "Weeks ahead, for the notice board. While sign-up is open, its QR code leads there."
    )
    return _single("invitation", _("Invitation"), purpose, invitation, caution=caution)


def _undated(job: Job) -> str:
    return "" if job.tournament.date else _("The date is missing. Enter it under Settings.")


def _cards(job: Job) -> Sheet:
    caution = _redrawing(job)
    if job.evening.schedule.rounds_left:
        blank = _("Rounds that are not drawn yet have an empty line, to fill in by hand.")
        caution = f"{blank} {caution}".strip()
    if not job.evening.published and job.tournament.sign_ups.unpaired().exists():
        singles = _("Singles get a card only once their partners are drawn.")
        caution = f"{singles} {caution}".strip()
    has_teams = job.tournament.teams.filter(withdrawn=False).exists()
    return _single(
        "cards",
        _("Player cards") if job.tournament.is_dice else _("Team cards"),
        _(
            "To hand out at the door, with each player’s private link. Draw all rounds first, and"
            " they list every table and opponent: the hall then needs no printer."
        ),
        cards.team_cards,
        lacking="" if has_teams else _("Nobody has been entered yet."),
        caution=caution,
    )


def _redrawing(job: Job) -> str:
    warning = _("Drafts are included. If you draw again or change seats, print again.")
    return warning if job.evening.draft else ""


def _table_numbers(job: Job) -> Sheet:
    has_tables = job.tournament.links.filter(player=None).exists()
    return _single(
        "table-numbers",
        _("Table numbers"),
        _("Fold each along the line and stand it on its table. Its QR code opens the table’s pad."),
        cards.table_numbers,
        lacking="" if has_tables else _("Draw a round, or say below how many tables there are."),
    )


def _rules() -> Sheet:
    purpose = _("One page for each table, by your house rules and with pictures.")
    return _single("rules", _("Rules"), purpose, rules_sheet)


def _seating(job: Job) -> Sheet:
    rounds = job.evening.rounds
    return Sheet(
        "seating",
        _("Seating list"),
        _("For the wall, before a round begins: by table, and by name from A to Z."),
        [Offer(f"seating-{r.number}", str(r), partial(seating_list, round_=r)) for r in rounds],
        lacking="" if rounds else _("No round has been drawn yet."),
        caution=_redrawing(job),
    )


def _score_sheets(job: Job) -> Sheet:
    on_paper = Match.objects.filter(round__tournament=job.tournament, live=False).order_by()
    ids = set(on_paper.values_list("round", flat=True).distinct())
    rounds = [round_ for round_ in job.evening.rounds if round_.pk in ids]
    filled = score_sheets.filled_sheets
    found = [Offer("score-sheets-blank", _("Blank"), score_sheets.blank_sheets)]
    found += [
        Offer(f"score-sheets-{r.number}", str(r), partial(filled, rounds=[r])) for r in rounds
    ]
    if len(rounds) > 1:
        found.append(Offer("score-sheets-all", _("All rounds"), partial(filled, rounds=rounds)))
    unpublished = _("The site cuts the cards as you publish a round. A draft leaves that open.")
    return Sheet(
        "score-sheets",
        _("Score sheets"),
        _("For tables that write on paper: blank, or filled in from the draw. Two to a page."),
        found,
        lacking="" if rounds else _("Filled-in sheets need a drawn round with a table on paper."),
        caution=unpublished if any(round_.is_draft for round_ in rounds) else "",
    )


def _standings(job: Job) -> Sheet:
    secret = _("The standings are secret just now. Keep this sheet at the desk.")
    return _single(
        "standings",
        _("Standings"),
        _("For the wall, between rounds and at the end."),
        standings_sheet,
        lacking="" if job.evening.published else _("No round has begun yet."),
        caution=secret if job.evening.hides_standings else "",
    )


def _tree(job: Job) -> Sheet:
    stages = [stage for stage in job.overview.stages if stage.bracket.is_knockout]
    label = _("Stage %(number)s: %(format)s")
    found = [
        Offer(
            f"tree-{stage.bracket.number}",
            label % {"number": stage.bracket.number, "format": stage.bracket},
            partial(tree_sheet, stage=stage),
        )
        for stage in stages
    ]
    lacking = "" if found else _("The knockout has not been drawn yet.")
    purpose = _("For the wall, once a knockout is drawn. It has room to go on by hand.")
    return Sheet("tree", _("Tree"), purpose, found, lacking)


def _prize_list(job: Job) -> Sheet:
    return _single(
        "prize-list",
        _("List to read out"),
        _("In large type, from the last place to the first."),
        prize_giving.prize_list,
        lacking="" if job.overview.is_decided else _("It needs every result of the last round."),
    )


def _certificates(job: Job) -> Sheet:
    found = [Offer("certificate-blank", _("Blank"), prize_giving.blank_certificate)]
    if job.overview.is_decided:
        podium = partial(prize_giving.certificates, down_to=PODIUM)
        found.append(Offer("certificates-podium", _("Places 1 to 3"), podium))
        found.append(Offer("certificates-all", _("All places"), prize_giving.certificates))
    waiting = _("Certificates with names need every result of the last round.")
    return Sheet(
        "certificates",
        _("Certificates"),
        _("With names, or blank to fill in by hand. A joke prize is chosen in the settings."),
        found,
        lacking="" if job.overview.is_decided else waiting,
        caution=_undated(job),
    )


def print_sheet(job: Job, name: str) -> bytes | None:
    """None for one that is not on offer just now."""
    offer = offers(job).get(name)
    return job.pdf(offer.copy(job)) if offer else None
