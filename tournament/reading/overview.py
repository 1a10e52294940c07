"""What a page of standings shows: one bracket, or in the end the ranking across all of them."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from tournament.models import Bracket, Team
from tournament.reading import prizes
from tournament.reading.evening import Evening
from tournament.reading.stages import Stage, begun, group_name
from tournament.reading.standings import Place


@dataclass(frozen=True)
class Overview:
    evening: Evening
    # Those that the reader may see.
    brackets: list[Bracket]
    # A bracket's number, as it came in the address. Any other text asks for the latest.
    wanted: str = ""

    @classmethod
    def for_public(cls, evening: Evening, wanted: str = "") -> "Overview":
        return cls(evening, [] if evening.hides_standings else begun(evening), wanted)

    @classmethod
    def for_desk(cls, evening: Evening, wanted: str = "", *, drafts: bool = False) -> "Overview":
        drawn = {round_.bracket_id for round_ in (evening.rounds if drafts else evening.published)}
        return cls(evening, [b for b in evening.brackets if b.pk in drawn], wanted)

    @cached_property
    def stages(self) -> list[Stage]:
        return [Stage(self.evening, bracket) for bracket in self.brackets]

    @cached_property
    def stage(self) -> Stage | None:
        """None before the first, and where the final ranking is shown instead."""
        by_number = {str(stage.bracket.number): stage for stage in self.stages}
        if self.wanted in by_number:
            return by_number[self.wanted]
        if not self.stages or self.has_final_tab:
            return None
        running = begun(self.evening) or self.brackets
        return by_number[str(running[-1].number)]

    @property
    def is_decided(self) -> bool:
        return bool(self.brackets) and bool(self.evening.published) and self.evening.is_over

    @property
    def has_final_tab(self) -> bool:
        """Whether the final ranking is anything other than the one bracket's one table."""
        return self.is_decided and (len(self.brackets) > 1 or len(self.stages[0].groups) > 1)

    @cached_property
    def final_ranking(self) -> list[prizes.FinalPlace]:
        return prizes.final_ranking(self.evening.tournament) if self.is_decided else []

    @property
    def final_rows(self) -> list[tuple[prizes.FinalPlace, str]]:
        """Each with where the team earned its place."""
        remarks = {
            (stage.bracket, standing.place.team): standing.reason.at
            if stage.bracket.is_knockout
            else _where(stage, standing.place)
            for stage in self.stages
            for group in stage.groups
            for standing in group.standings
        }
        return [(f, remarks.get((f.bracket, f.team), "")) for f in self.final_ranking]

    @property
    def winners(self) -> list[Place]:
        return [final.place for final in self.final_ranking if final.rank == 1]

    @cached_property
    def joke_prize(self) -> Team | None:
        if not self.is_decided:
            return None
        return prizes.joke_prize(self.evening.tournament, self.final_ranking)


def _where(stage: Stage, place: Place) -> str:
    where = group_name(place.group) if len(stage.groups) > 1 else stage.bracket
    return _("%(where)s: rank %(rank)s.") % {"where": where, "rank": place.row.rank}
