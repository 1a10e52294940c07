"""Whether a match's roles, results and pad are ones that its game could have brought about."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules_engine.contract import Json
from rules_engine.games import GAMES
from rules_engine.records import check_version
from rules_engine.watten.opening_cut import read_cut
from rules_engine.watten.rules import Rules
from tournament import models
from tournament.disciplines import discipline_of, watten_scores
from tournament.pad.dice.pad import SHAPES as DICE_SHAPES
from tournament.pad.lines import read_lines
from tournament.pad.watten.judging import SHAPES as WATTEN_SHAPES

from . import schema
from .faults import require, require_distinct, require_known, tried
from .values import Many, Number, Part, Position, Score

Pair = Annotated[Score, Field(max_length=2)]


class TypedScore(Part):
    type: Literal["score"]
    game: Number
    score: Pair | None


class WattenCarry(Part):
    type: Literal["carry"]
    games: Many[Pair]
    score: Pair
    dealer: Position


class Trophy(Part):
    seat: Position
    side: Literal["silver", "gold"]


class DiceCarry(Part):
    type: Literal["carry"]
    score: Score
    trophy: Trophy | None
    winner: Position | None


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
                self._line(line.uid, line.content, here)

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
            book = (
                watten_scores.booked_match
                if result.kind == "played"
                else watten_scores.booked_at_time
            )
            rules = Rules.from_json(self.tournament.rules)
            with tried(f"{place}.games"):
                booked = book(result.games, self.bracket, rules, insist=True)
            require(booked == result.games, f"{place}.games")

    def _line(self, uid: str, content: Json, place: str) -> None:
        is_dice = self.tournament.is_dice
        if content["type"] == "carry":
            self._carry(content, place)
        elif content["type"] == "score" and not is_dice:
            TypedScore.model_validate(content)
        else:
            require(content.keys().isdisjoint({"id", "after"}), place)
            sent = [{**content, "id": uid, "after": ""}]
            read_lines(sent, DICE_SHAPES if is_dice else WATTEN_SHAPES)
            require_known([content.get("seat")], self._seats, place)
            require_known([content.get("side")], range(len(self.match.sides)), place)

    def _carry(self, content: Json, place: str) -> None:
        """A live table may be opened from it."""
        setup: Json = {"players": len(self.match.seats), "rules": self.tournament.rules}
        if self.tournament.is_dice:
            carry = DiceCarry.model_validate(content)
            require(len(carry.score) == len(self.match.seats), place)
            require_known([carry.winner, carry.trophy and carry.trophy.seat], self._seats, place)
            if carry.winner is not None:
                return
            setup |= {"score": carry.score, "trophy": content["trophy"]}
        else:
            watten = WattenCarry.model_validate(content)
            setup |= {"score": watten.score, "dealer": watten.dealer}
        GAMES[self.tournament.game].start(setup)
