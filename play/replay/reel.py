"""From a closed table's events to what its replay shows. The engine gives every view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from play.games import HOSTINGS
from play.models import Table
from play.state.conduct import Entry
from play.state.course import Course, Length, records
from play.storage.tables import entries_of
from rules_engine.contract import Json
from rules_engine.watten.rules import Rules

# What a step says of its event. The rest is in the view.
_TOLD = ("type", "seat", "by", "at", "card", "rank", "suit", "word", "accept")


@dataclass(frozen=True)
class Reel:
    """All that happened at one table. Folding it raises a `RuleError` if it was tampered with."""

    key: str
    start: Course
    entries: Sequence[Entry]

    @classmethod
    def of(cls, table: Table, length: Length) -> "Reel":
        start = Course.start(table.setup, table.earlier_games, length)
        return cls(table.key, start, entries_of(table))

    @property
    def has_moves(self) -> bool:
        return any("seat" in entry.content for entry in self.entries if not entry.control)

    def records(self) -> Iterator[Json]:
        return records(self.start, self.entries)

    def steps(self) -> Iterator[Json]:
        """One for each event, with only those fields of `view` and `table` that it changed."""
        course = self.start
        shown: dict[str, Json] = {"view": {}, "table": {}}
        uncovered = HOSTINGS[course.setup["game"]].uncovered
        for entry in self.entries:
            course = course.after(entry)
            if entry.control:
                continue
            last_game = course.view(None) if course.finished else course.last_game
            now: dict[str, Json] = {
                "view": course.view(None) | uncovered(course.state),
                "table": {"games": course.games, "last_game": last_game},
            }
            changes = {part: _changed(shown[part], now[part]) for part in now}
            event = {key: entry.content[key] for key in _TOLD if key in entry.content}
            yield {"seq": course.seq, "event": event, **changes}
            shown = now

    def packs(self) -> list[Json]:
        """Every shuffle as it is stored, also one that was never cut, and so is in no record."""
        found: list[Json] = []
        for seq, entry in enumerate(self.entries, start=1):
            match entry.content:
                case {"type": "shuffle"} as shuffle:
                    keeps = Rules.from_json(self.start.setup.get("rules", {})).keep_criticals
                    revealed = {key: shuffle.get(key) for key in ("deck", "salt", "hash")}
                    found.append({"seq": seq, **revealed, "cut": None, "keep_criticals": keeps})
                case {"type": "cut", "at": at} if found:
                    found[-1]["cut"] = at
        return found


def _changed(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if key not in before or before[key] != value}
