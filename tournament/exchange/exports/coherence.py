"""What the schema cannot say: that references lead somewhere, and that the parts agree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from tournament import models
from tournament.disciplines import discipline_of
from tournament.reading import planning

from . import columns, schema
from .faults import damaged, require, require_distinct, require_known, tried
from .matches import MatchCheck


def check_export(export: schema.Export) -> None:
    tournament = models.Tournament(**columns.of_part(models.Tournament, export.tournament))
    with tried("tournament.rules"):
        tournament.rules = tournament.house_rules.to_json()
    require(tournament.team_size == 1 or not tournament.is_dice, "tournament.team_size")
    require_distinct((team.number for team in export.teams), "teams")
    require_distinct((p.id for team in export.teams for p in team.players), "teams")
    require_distinct((link.id for link in export.links), "links")
    check = _Check(
        tournament,
        teams={team.number for team in export.teams},
        stand_ins={team.number for team in export.teams if team.stand_in},
        team_of={player.id: team.number for team in export.teams for player in team.players},
        links={link.id for link in export.links},
    )
    check.timetable(export.timetable)
    for index, team in enumerate(export.teams):
        check.team(team, f"teams[{index}]")
    check.holders(export.links)
    check.sign_ups(export.sign_ups)
    check.brackets(export.brackets)
    check.history(export.history)


def _require_address(email: str, place: str) -> None:
    try:
        if email:
            validate_email(email)
    except ValidationError as error:
        raise damaged(f"{place}.email", error.messages[0]) from None


@dataclass(frozen=True)
class _Check:
    tournament: models.Tournament
    teams: set[int]
    stand_ins: set[int]
    team_of: dict[int, int]
    links: set[int]

    def authors(self, parts: Iterable[schema.Signed | None], place: str) -> None:
        require_known((part.by_link for part in parts if part), self.links, place)

    def timetable(self, slots: Sequence[schema.Slot]) -> None:
        require_distinct((slot.number for slot in slots), "timetable")
        require(not slots or any(s.number == 1 and s.start for s in slots), "timetable")

    def team(self, team: schema.Team, place: str) -> None:
        _require_address(team.email, place)
        lineup = sorted(each.position for each in team.players if each.position is not None)
        # A team from a list may still lack its partner.
        require(lineup in ([0], list(range(self.tournament.team_size))), f"{place}.players")
        self.authors((player.parting for player in team.players), f"{place}.players")

    def holders(self, links: Sequence[schema.Link]) -> None:
        for index, link in enumerate(links):
            require((link.player is None) != (link.table is None), f"links[{index}]")
            require_known([link.player], self.team_of, f"links[{index}].player")
        require_distinct((link.player for link in links if not link.revoked), "links")
        require_distinct((link.table for link in links if not link.revoked), "links")

    def sign_ups(self, sign_ups: Sequence[schema.SignUp]) -> None:
        require_distinct((each.player for each in sign_ups), "sign_ups")
        for index, each in enumerate(sign_ups):
            place = f"sign_ups[{index}]"
            require_known([each.player], self.team_of, f"{place}.player")
            _require_address(each.email, place)
            people = 1 if each.is_single else self.tournament.team_size
            require(len(each.entrants) == (0 if each.player else people), f"{place}.entrants")
            require(not (each.is_waiting and each.player), f"{place}.is_waiting")

    def brackets(self, brackets: Sequence[schema.Bracket]) -> None:
        rows = [models.Bracket(**columns.of_part(models.Bracket, each)) for each in brackets]
        with tried("brackets"):
            planning.require_sense(rows, None, self.tournament.game)
        rounds = [round_ for bracket in brackets for round_ in bracket.rounds]
        require([each.number for each in rounds] == list(range(1, len(rounds) + 1)), "rounds")
        require(rounds == sorted(rounds, key=lambda each: each.state == "draft"), "rounds")
        for index, (bracket, row) in enumerate(zip(brackets, rows, strict=True)):
            self.bracket(bracket, row, f"brackets[{index}]")

    def bracket(self, bracket: schema.Bracket, row: models.Bracket, place: str) -> None:
        discipline_of(self.tournament).fit_bracket(row)
        require(row.games == bracket.games, f"{place}.games")
        entered = [entry.team for entry in bracket.entries]
        require_known(entered, self.teams, f"{place}.entries")
        require_distinct(entered, f"{place}.entries")
        groups = {entry.group for entry in bracket.entries}
        require(max(groups, default=0) < bracket.groups, f"{place}.entries")
        require(len(groups) == max(groups, default=-1) + 1, f"{place}.entries")
        drawn = {side.team for r in bracket.rounds for match in r.matches for side in match.sides}
        # Or its results would count for nothing in the standings.
        require(drawn & self.teams <= {*entered, *self.stand_ins}, f"{place}.entries")
        require(entered or not bracket.rounds, f"{place}.entries")
        require_known((a.team for a in bracket.adjustments), self.teams, f"{place}.adjustments")
        self.authors(bracket.adjustments, f"{place}.adjustments")
        self.authors(bracket.play_offs, f"{place}.play_offs")
        stages = [round_.stage for round_ in bracket.rounds]
        require(stages == sorted(set(stages)), f"{place}.rounds")
        for index, round_ in enumerate(bracket.rounds):
            self.round(round_, row, f"{place}.rounds[{index}]")

    def round(self, round_: schema.Round, bracket: models.Bracket, place: str) -> None:
        is_published = round_.state == "published"
        require(is_published == (round_.published_at is not None), f"{place}.published_at")
        require_known(round_.byes, self.teams, f"{place}.byes")
        require(not round_.byes or discipline_of(self.tournament).has_byes, f"{place}.byes")
        matches = round_.matches
        require_distinct([*(side.team for m in matches for side in m.sides), *round_.byes], place)
        require_distinct((match.number for match in matches), f"{place}.matches")
        require_distinct(((match.sitting, match.table) for match in matches), f"{place}.matches")
        for index, match in enumerate(matches):
            here = f"{place}.matches[{index}]"
            require_known((side.team for side in match.sides), self.teams, f"{here}.sides")
            require_known(match.seats, self.team_of, f"{here}.seats")
            require_distinct(match.seats, f"{here}.seats")
            seated = [side.team for side in match.sides] * self.tournament.team_size
            require([self.team_of[player] for player in match.seats] == seated, f"{here}.seats")
            require(is_published or not (match.results or match.pad_lines), here)
            replies = (reply for result in match.results for reply in result.replies)
            self.authors([*match.results, *replies], f"{here}.results")
            self.authors(match.pad_lines, f"{here}.pad_lines")
            MatchCheck(self.tournament, bracket, match, here).run()

    def history(self, entries: Sequence[schema.HistoryEntry]) -> None:
        actions = set(models.Action.values)
        for index, entry in enumerate(entries):
            place = f"history[{index}]"
            self.authors([entry], place)
            if entry.action not in actions:
                raise damaged(f"{place}.action", _("This site knows no such action."))
            with tried(f"{place}.details"):
                fields = {"action": entry.action, "details": entry.details}
                str(models.HistoryEntry(tournament=self.tournament, **fields))
