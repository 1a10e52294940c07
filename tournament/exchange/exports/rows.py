"""From an export to the database's rows. They are made first, so that storing them is quick."""

import secrets
from collections import defaultdict
from typing import Any, TypeVar

from django.db.models import Model

from tournament import models
from tournament.live_tables import Played, Progress, live_tables

from . import columns, schema
from .faults import tried
from .values import Part

Row = TypeVar("Row", bound=Model)

# Each refers only to those before it.
ORDER: tuple[type[Model], ...] = (
    *(models.Slot, models.Team, models.Player, models.Link, models.Parting),
    *(models.SignUp, models.Entrant, models.HistoryEntry),
    *(models.Bracket, models.Entry, models.Adjustment, models.PlayOff, models.Round),
    *(models.Match, models.Side, models.Seat, models.Result, models.Reply, models.PadLine),
)


class Rows:
    """Raises `BadExport` if a live table's events do not replay. Every secret is a new one."""

    def __init__(self, export: schema.Export) -> None:
        self._rows: defaultdict[type[Model], list[Any]] = defaultdict(list)
        self._teams: dict[int, models.Team] = {}
        self._players: dict[int | None, models.Player] = {}
        self._links: dict[int | None, models.Link] = {}
        self._arrangements: list[tuple[models.Match, schema.Match, schema.Arrangement]] = []
        self._tables: list[tuple[models.Match, Played, Progress]] = []

        self.tournament = models.Tournament(**columns.of_part(models.Tournament, export.tournament))
        self._add_people(export)
        for slot in export.timetable:
            self._add(models.Slot, slot, tournament=self.tournament)
        for entry in export.history:
            self._add(models.HistoryEntry, entry, tournament=self.tournament)
        for index, bracket in enumerate(export.brackets):
            self._add_bracket(bracket, index)

    def store(self) -> None:
        """All but the tournament, which must be stored by now."""
        for model in ORDER:
            model._default_manager.bulk_create(self._rows[model], batch_size=500)
        models.Arrangement.objects.bulk_create(
            models.Arrangement(
                match=row,
                teams=sorted(self._teams[side.team].pk for side in match.sides),
                supporters=[self._teams[number].pk for number in arrangement.supporters],
                **columns.of_part(models.Arrangement, arrangement),
            )
            for row, match, arrangement in self._arrangements
        )
        live_tables().restore(self._tables)

    def _add(self, model: type[Row], part: Part | None, **more: object) -> Row:
        if isinstance(part, schema.Signed):
            more["by_link"] = self._links.get(part.by_link)
        row = model(**(columns.of_part(model, part) if part else {}), **more)
        self._rows[model].append(row)
        return row

    def _add_people(self, export: schema.Export) -> None:
        own = {"tournament": self.tournament}
        for team in export.teams:
            row = self._teams[team.number] = self._add(models.Team, team, **own)
            for player in team.players:
                self._players[player.id] = self._add(models.Player, player, team=row)
        for link in export.links:
            holder = self._players.get(link.player)
            self._links[link.id] = self._add(models.Link, link, player=holder, **own)
        linked = {link.player for link in export.links if not link.revoked}
        for player in (player for team in export.teams for player in team.players):
            if player.position is not None and player.id not in linked:
                self._add(models.Link, None, player=self._players[player.id], **own)
            if player.parting:
                self._add(models.Parting, player.parting, player=self._players[player.id])
        for each in export.sign_ups:
            sender, stamp = self._players.get(each.player), secrets.token_hex(16)
            sign_up = self._add(models.SignUp, each, player=sender, stamp=stamp, **own)
            for name in each.entrants:
                self._add(models.Entrant, None, sign_up=sign_up, name=name)

    def _add_bracket(self, bracket: schema.Bracket, index: int) -> None:
        own = {"tournament": self.tournament}
        row = self._add(models.Bracket, bracket, number=index + 1, **own)
        for entry in bracket.entries:
            self._add(models.Entry, entry, bracket=row, team=self._teams[entry.team])
        for each in bracket.adjustments:
            self._add(models.Adjustment, each, bracket=row, team=self._teams[each.team])
        for play_off in bracket.play_offs:
            self._add(models.PlayOff, play_off, bracket=row)
        for nth, part in enumerate(bracket.rounds):
            notes = [note.model_dump() for note in part.notes]
            round_ = self._add(models.Round, part, bracket=row, notes=notes, **own)
            for number in part.byes:
                self._add(models.Side, None, round=round_, team=self._teams[number])
            for place, match in enumerate(part.matches):
                self._add_match(match, round_, f"brackets[{index}].rounds[{nth}].matches[{place}]")

    def _add_match(self, match: schema.Match, round_: models.Round, place: str) -> None:
        row = self._add(models.Match, match, round=round_)
        for position, side in enumerate(match.sides):
            team = self._teams[side.team]
            self._add(models.Side, side, round=round_, match=row, position=position, team=team)
        for number, player in enumerate(match.seats):
            self._add(models.Seat, None, match=row, number=number, player=self._players[player])
        for result in match.results:
            version = self._add(models.Result, result, match=row)
            for reply in result.replies:
                self._add(models.Reply, reply, result=version)
        for line in match.pad_lines:
            self._add(models.PadLine, line, match=row)
        if match.arrangement:
            self._arrangements.append((row, match, match.arrangement))
        for index, table in enumerate(match.live_tables):
            events = [(event.content, event.control, event.at) for event in table.events]
            played = Played(table.setup, table.earlier_games, events)
            with tried(f"{place}.live_tables[{index}]"):
                self._tables.append((row, played, live_tables().replay(played, round_.bracket)))
