"""What goes into the page of a link's holder, whether it is fetched or sent over a socket."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

from django.template.loader import render_to_string
from django.utils import translation

from tournament.live_tables import live_tables
from tournament.models import Link, Match, Team, Tournament
from tournament.reading import prizes, standings
from tournament.reading.appointments import Appointment, next_appointment
from tournament.reading.evening import Agenda, Evening
from tournament.reading.side_events import OtherPage, other_pages
from tournament.reading.stage_names import node_name
from tournament.reading.timetable import Timetable

# The table or what is being waited for; and the rank, the other matches and the timetable.
NOW, BESIDES = "now", "besides"
# A socket gives out no token: the page's script puts its own into the forms.
NO_TOKEN = "unset"


class PlayerPages:
    """For one version of a tournament. What all its pages share is read once, if any needs it."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.evening = Evening.of(tournament)
        self._timetables: dict[str | None, Timetable] = {}
        self._notices: dict[tuple[object, ...], str] = {}
        self._field_sizes: dict[int, int] = {}

    def parts(self, link: Link, agenda: Agenda, names: Sequence[str]) -> dict[str, str]:
        context = self.context(link, agenda) | {"csrf_token": NO_TOKEN}
        return {name: render_to_string(f"player/{name}.html", context) for name in names}

    def context(self, link: Link, agenda: Agenda) -> dict[str, object]:
        """The templates call what is callable, and only where they show it."""
        match, timetable = agenda.now, self._timetable()
        team = link.player.team if link.player else None
        is_in = partial(self._is_still_in, team)
        due = team and next_appointment(team, agenda.matches, self.evening, timetable, is_in)
        return {
            "link": link,
            "tournament": self.tournament,
            "evening": self.evening,
            "timetable": timetable,
            "agenda": agenda,
            "match": match,
            "seat": match and match.seat_of(link),
            "stage_name": match and self._stage_name(match),
            "live_path": live_tables().page_path(link, match) if match and match.live else None,
            "is_dice": self.tournament.is_dice,
            "next_start": self._next_start(due) if due else "",
            "place": partial(self._place, team),
            "final_rank": partial(self._final_rank, team),
            "shares_rank": partial(self._shares_rank, team),
            "is_still_in": is_in,
            "other_pages": partial(self._other_pages_of, link),
        }

    @cached_property
    def other_pages(self) -> dict[int, list[OtherPage]]:
        return other_pages(self.tournament)

    def _other_pages_of(self, link: Link) -> list[OtherPage]:
        return self.other_pages.get(link.player_id, []) if link.player_id else []

    @cached_property
    def _places(self) -> dict[Team, standings.Place]:
        ranking = standings.places(standings.latest_bracket(self.tournament), named=False)
        return {place.team: place for place in ranking}

    def _place(self, team: Team | None) -> standings.Place | None:
        return self._places.get(team) if team else None

    @cached_property
    def _final_ranks(self) -> dict[Team, int]:
        if self.evening.hides_standings:
            return {}
        return {final.team: final.rank for final in prizes.final_ranking(self.tournament)}

    def _final_rank(self, team: Team | None) -> int | None:
        return self._final_ranks.get(team) if team else None

    @cached_property
    def _teams_at_rank(self) -> Counter[int | None]:
        return Counter(self._final_ranks.values())

    def _shares_rank(self, team: Team | None) -> bool:
        """In a knockout, those who went out together share a rank that nobody plays off."""
        place = self._place(team)
        if place is None or place.progress is not None:
            return False
        return self._teams_at_rank[self._final_rank(team)] > 1

    def _is_still_in(self, team: Team | None) -> bool:
        published = self.evening.published
        if not published or published[-1].bracket.takes_late_teams:
            return True
        place = self._place(team)
        return place is not None and (place.progress is None or place.progress.still_in)

    def _timetable(self) -> Timetable:
        language = translation.get_language()
        if language not in self._timetables:
            self._timetables[language] = Timetable(self.tournament, self.evening)
        return self._timetables[language]

    def _next_start(self, due: Appointment) -> str:
        """Most of the hall reads the same sentence."""
        facts = {
            "round": due.round_number,
            "start": due.start,
            "waits_for_table": due.match is not None and due.match.sitting > 1,
        }
        key = translation.get_language(), *facts.values()
        if key not in self._notices:
            self._notices[key] = render_to_string("timetable/next_start.html", facts)
        return self._notices[key]

    def _stage_name(self, match: Match) -> str:
        bracket = next(b for b in self.evening.brackets if b.pk == match.round.bracket_id)
        if not bracket.is_knockout:
            return ""
        if bracket.pk not in self._field_sizes:
            self._field_sizes[bracket.pk] = bracket.entries.count()
        return node_name(match.node, bracket, self._field_sizes[bracket.pk])
