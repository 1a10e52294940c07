"""The dice game by a tournament's house rules, shown on one roll of that language's dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from rules_engine.dice.figure import Figure
from rules_engine.dice.letters import JOKER
from rules_engine.dice.rules import Language, Rules
from rules_engine.dice.tally import RoundOutcome, Seat, Tally
from tournament.models import Tournament
from tournament.rulebook.house_rules import HouseRule, yes_or_no


class Example(NamedTuple):
    """A roll, and three ways to lay it, row by row. A small letter is the joker."""

    roll: str
    good: tuple[str, ...]
    apart: tuple[str, ...]
    doubtful: tuple[str, ...]


EXAMPLES: Mapping[Language, Example] = {
    "de": Example("IE*RRBTK", ("BIER", "R", "o", "T"), ("BIER", "", " RoT"), ("BIER", "   RoT")),
    "en": Example("EEARR*DB", ("BEER", "A", "R", "n"), ("BEER", "", " RAn"), ("BEER", "   RAn")),
}
PLAYERS = ("Resi", "Sepp")
THROWS: tuple[tuple[Seat, RoundOutcome], ...] = (
    (0, "good"),
    (1, "good"),
    (1, "mistake"),
    (0, "good"),
    (0, "good"),
    (0, "good"),
)


class Picture(NamedTuple):
    figure: Figure
    columns: int
    rows: int


class TrophyStep(NamedTuple):
    thrower: str
    trophy: str  # "middle", "silver", "gold" or "won"


@dataclass(frozen=True)
class DiceRulebook:
    tournament: Tournament

    template = "rules/dice.html"

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.tournament.rules)

    @property
    def roll(self) -> str:
        return EXAMPLES[self.rules.language].roll

    @property
    def good(self) -> Picture:
        return self._lay(EXAMPLES[self.rules.language].good)

    @property
    def apart(self) -> Picture:
        return self._lay(EXAMPLES[self.rules.language].apart)

    @property
    def doubtful(self) -> Picture:
        return self._lay(EXAMPLES[self.rules.language].doubtful)

    @property
    def trophy_steps(self) -> list[TrophyStep]:
        tally, steps = Tally.start(Rules(), len(PLAYERS)), []
        for seat, outcome in THROWS:
            tally = tally.book(seat, outcome)
            side = tally.trophy.side if tally.trophy else "middle"
            steps.append(TrophyStep(PLAYERS[seat], side if tally.winner is None else "won"))
        return steps

    @property
    def house_rules(self) -> list[HouseRule]:
        rules, usual = self.rules, Rules()
        language = {"de": _("German"), "en": _("English")}[rules.language]
        win = (
            HouseRule(_("Played for"), _("the trophy"), is_usual=True)
            if rules.win == "trophy"
            else HouseRule(_("Rounds that win a game"), str(rules.win), is_usual=False)
        )
        return [
            HouseRule(_("Language of the words"), language, rules.language == usual.language),
            win,
            HouseRule(
                _("Everyone gets the same letters"),
                yes_or_no(rules.same_roll),
                rules.same_roll == usual.same_roll,
            ),
        ]

    def _lay(self, rows: tuple[str, ...]) -> Picture:
        unused = dict(enumerate(self.roll))
        tiles = []
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter == " ":
                    continue
                face, named = (
                    (JOKER, {"letter": letter.upper()}) if letter.islower() else (letter, {})
                )
                die = next(die for die in unused if unused[die] == face)
                del unused[die]
                tiles.append({"die": die, "x": x, "y": y} | named)
        return Picture(Figure.lay(tiles, self.roll), max(map(len, rows)), len(rows))
