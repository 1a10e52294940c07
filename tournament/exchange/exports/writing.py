"""From the database to an export's bytes."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import orjson
from django.db.models import Prefetch
from django.utils import timezone

from rules_engine.contract import Json
from tournament import models
from tournament.live_tables import Played, live_tables
from tournament.models.signed import Signed
from tournament.reading.pads import pad_of
from tournament.reading.snapshots import one_moment
from tournament.refusals import Gone

from . import schema
from .columns import of_row


def write_export(tournament: models.Tournament) -> bytes:
    """The tournament as it is at one moment. It holds up nobody."""
    with one_moment():
        current = models.Tournament.objects.filter(pk=tournament.pk).first()
        if current is None:
            raise Gone
        document = _Writer(current, timezone.now()).document()
    return orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z)


class _Writer:
    """Teams go by their numbers. Players and links are counted from 1: no id of the site leaves."""

    def __init__(self, tournament: models.Tournament, now: datetime) -> None:
        self.tournament, self.now = tournament, now
        players = models.Player.objects.filter(team__tournament=tournament).order_by("pk")
        self.teams = list(tournament.teams.prefetch_related(Prefetch("players", players)))
        self.links = list(tournament.links.order_by("pk"))
        self.team_numbers = {team.pk: team.number for team in self.teams}
        in_order = (player for team in self.teams for player in team.players.all())
        self.player_ids: Mapping[int | None, int] = {p.pk: n for n, p in enumerate(in_order, 1)}
        self.link_ids: Mapping[int | None, int] = {e.pk: n for n, e in enumerate(self.links, 1)}
        self.accounts: Mapping[int | None, str] = {
            account.pk: str(account) for account in models.Account.objects.all()
        }
        partings = models.Parting.objects.filter(player__in=players)
        self.partings = {parting.player_id: parting for parting in partings}
        self.played = live_tables().played(tournament)
        live = models.Match.objects.filter(round__tournament=tournament, live=True)
        self.running = live_tables().progress(list(live.values_list("pk", flat=True)))

    def document(self) -> Json:
        tournament = self.tournament
        brackets = tournament.brackets.prefetch_related("entries", "adjustments", "play_offs")
        history = tournament.history.order_by("pk")
        return {
            "format": schema.FORMAT,
            "version": schema.VERSION,
            "exported_at": self.now,
            "tournament": of_row(schema.Settings, tournament),
            "timetable": [of_row(schema.Slot, slot) for slot in tournament.slots.all()],
            "teams": list(map(self.team, self.teams)),
            "links": list(map(self.link, self.links)),
            "sign_ups": list(map(self.sign_up, tournament.sign_ups.prefetch_related("entrants"))),
            "brackets": list(map(self.bracket, brackets)),
            "history": [self.signed(schema.HistoryEntry, entry) for entry in history],
        }

    def signed(self, part: type[schema.Signed], row: Signed) -> Json:
        return of_row(part, row) | {
            "by_name": self.accounts.get(row.by_account_id, row.by_name),
            "by_link": self.link_ids.get(row.by_link_id),
        }

    def team(self, team: models.Team) -> Json:
        return of_row(schema.Team, team) | {"players": list(map(self.player, team.players.all()))}

    def player(self, player: models.Player) -> Json:
        parting = self.partings.get(player.pk)
        return {
            "id": self.player_ids[player.pk],
            **of_row(schema.Player, player),
            "parting": parting and self.signed(schema.Parting, parting),
        }

    def link(self, link: models.Link) -> Json:
        ids = {"id": self.link_ids[link.pk], "player": self.player_ids.get(link.player_id)}
        return ids | of_row(schema.Link, link)

    def sign_up(self, sign_up: models.SignUp) -> Json:
        return of_row(schema.SignUp, sign_up) | {
            "player": self.player_ids.get(sign_up.player_id),
            "entrants": [entrant.name for entrant in sign_up.entrants.all()],
        }

    def bracket(self, bracket: models.Bracket) -> Json:
        numbers = self.team_numbers
        matches = models.Match.objects.in_full().prefetch_related("pad_lines").order_by("number")
        rounds = bracket.rounds.prefetch_related(Prefetch("matches", matches), "sides")
        return of_row(schema.Bracket, bracket) | {
            "entries": [
                {"team": numbers[entry.team_id], **of_row(schema.Entry, entry)}
                for entry in bracket.entries.all()
            ],
            "adjustments": [
                {"team": numbers[each.team_id], **self.signed(schema.Adjustment, each)}
                for each in bracket.adjustments.all()
            ],
            "play_offs": [self.signed(schema.PlayOff, each) for each in bracket.play_offs.all()],
            "rounds": list(map(self.round, rounds)),
        }

    def round(self, round_: models.Round) -> Json:
        byes = [side.team_id for side in round_.sides.all() if side.match_id is None]
        return of_row(schema.Round, round_) | {
            "notes": round_.notes,
            "byes": sorted(self.team_numbers[team] for team in byes),
            "matches": list(map(self.match, round_.matches.all())),
        }

    def match(self, match: models.Match) -> Json:
        return of_row(schema.Match, match) | {
            "sides": [
                {"team": team.number, **of_row(schema.Side, side)}
                for side, team in zip(match.sides.all(), match.teams, strict=True)
            ],
            "seats": [self.player_ids[seat.player_id] for seat in match.seats.all()],
            "results": list(map(self.result, match.results.all())),
            "pad_lines": self.pad_lines(match),
            "live_tables": list(map(_live_table, self.played.get(match.pk, ()))),
            "arrangement": self.arrangement(match),
        }

    def result(self, result: models.Result) -> Json:
        return self.signed(schema.Result, result) | {
            "replies": [self.signed(schema.Reply, reply) for reply in result.replies.all()]
        }

    def pad_lines(self, match: models.Match) -> Sequence[Json]:
        """Of a running live table only the score leaves, as it would for a change to paper."""
        lines = list(match.pad_lines.all())
        progress = self.running.get(match.pk)
        if progress and (lines or progress.games or any(progress.score)):
            carry = {"type": "carry", **pad_of(match).carried(progress)}
            if not lines or lines[-1].content != carry:
                uid = f"exported-{self.now:%Y%m%d%H%M%S}-{len(lines)}"
                lines.append(models.PadLine(uid=uid, content=carry, created_at=self.now))
        return [self.signed(schema.PadLine, line) for line in lines]

    def arrangement(self, match: models.Match) -> Json | None:
        arrangement = models.Arrangement.of(match)
        if arrangement._state.adding:
            return None
        supporters = [self.team_numbers[team] for team in arrangement.supporters]
        return of_row(schema.Arrangement, arrangement) | {"supporters": supporters}


def _live_table(table: Played) -> Json:
    events = [
        {"at": at, "control": control, "content": content}
        if control
        else {"at": at, "content": content}
        for content, control, at in table.events
    ]
    return {"setup": table.setup, "earlier_games": table.earlier_games, "events": events}
