"""Whether a match's roles, results and pad are ones that its game could have brought about."""

from dataclasses import dataclass

from rules_engine.games import GAMES
from rules_engine.records import check_version
from rules_engine.watten.opening_cut import read_cut
from tournament import models
from tournament.disciplines import discipline_of

from . import schema
from .faults import require, require_distinct, require_known, tried
from .pad_lines import LINE_CHECKS


@dataclass(frozen=True)
class MatchCheck:
    tournament: models.Tournament
    bracket: models.Bracket
    match: schema.Match
    place: str

    def run(self) -> None:
        match, place, discipline = self.match, self.place, discipline_of(self.tournament)
        require(len(match.sides) <= discipline.table_size, f"{place}.sides")
        require(sum(not side.absent for side in match.sides) > 1, f"{place}.sides")
        require_known([match.dealer], self._seats if discipline.has_dealer else (), place)
        require_known([match.scribe], self._seats, place)
        require(bool(match.node) == self.bracket.is_knockout, f"{place}.node")
        if match.cut:
            with tried(f"{place}.cut"):
                read_cut(len(match.seats), match.cut)
        if match.arrangement:
            teams = [side.team for side in match.sides]
            require_known(match.arrangement.supporters, teams, f"{place}.arrangement")

        versions = [result.version for result in match.results]
        require(versions == sorted(set(versions)), f"{place}.results")
        require_distinct(
            (r.state for r in match.results if r.state == "counted"), f"{place}.results"
        )
        for index, result in enumerate(match.results):
            self._result(result, f"{place}.results[{index}]")

        require_distinct((line.uid for line in match.pad_lines), f"{place}.pad_lines")
        for index, line in enumerate(match.pad_lines):
            with tried(here := f"{place}.pad_lines[{index}]"):
                LINE_CHECKS[self.tournament.game](line, match, self.tournament.rules, here)

        is_ended = any(result.state != "superseded" for result in match.results)
        require(is_ended or not match.live_tables, f"{place}.live_tables")
        for index, table in enumerate(match.live_tables):
            here = f"{place}.live_tables[{index}].setup"
            found = [table.setup.get(key) for key in ("game", "players")]
            require(found == [self.tournament.game, len(match.seats)], here)
            with tried(here):
                check_version(table.setup.get("version"))

    @property
    def _seats(self) -> range:
        return range(len(self.match.seats))

    def _result(self, result: schema.Result, place: str) -> None:
        sides = range(len(self.match.sides))
        repliers = [reply.side for reply in result.replies]
        require_known([result.winner, *result.absent, *repliers], sides, place)
        require_distinct(repliers, f"{place}.replies")
        require_distinct(result.absent, f"{place}.absent")
        require(len(result.games) <= self.bracket.games, f"{place}.games")
        require(all(len(game) == len(sides) for game in result.games), f"{place}.games")
        came = [side for side in sides if side not in result.absent]
        were_due = {"nobody_came": 0, "walkover": 1}.get(result.kind)
        require(len(came) > 1 if were_due is None else len(came) == were_due, f"{place}.absent")
        if GAMES[self.tournament.game].names_winner:
            require(result.winner in came if came else result.winner is None, f"{place}.winner")
            require(result.games or were_due is not None, f"{place}.games")
            return
        require(result.winner is None, f"{place}.winner")
        require(all(one != other for one, other in result.games), f"{place}.games")
        if were_due is None:
            round_ = models.Round(tournament=self.tournament, bracket=self.bracket)
            at_time = result.kind == "time_called"
            with tried(f"{place}.games"):
                booked = discipline_of(self.tournament).result(
                    models.Match(round=round_), result.games, None, insist=True, at_time=at_time
                )
            require(booked.games == result.games, f"{place}.games")
