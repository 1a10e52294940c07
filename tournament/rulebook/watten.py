"""Watten by a tournament's house rules, shown on one hand: Unter is the Schlag and Gras trump."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from rules_engine.watten.cards import DECK, RANKS, SUITS, Card
from rules_engine.watten.ranking import Play, Ranking, Role, ranking
from rules_engine.watten.rules import Rules
from rules_engine.watten.tally import PLAIN_STAKE
from tournament.models import Tournament
from tournament.rulebook.card_names import RANK_NAMES, SUIT_NAMES
from tournament.rulebook.house_rules import HouseRule, yes_or_no

SCHLAG, TRUMP = "U", "G"
# Two players see the first two cards of each.
TRICKS = (
    ("E9", "EK", "HA", "E10"),
    ("HA", "G8", "H10", "SK"),
    ("GA", "SU", "HU", "E8"),
    ("GU", "E7", "S9", "H8"),
)


class Rung(NamedTuple):
    role: Role
    cards: list[Card]


class Trick(NamedTuple):
    cards: tuple[Card, ...]
    winner: Card
    role: Role


@dataclass(frozen=True)
class WattenRulebook:
    tournament: Tournament

    template = "rules/watten.html"
    suits = tuple((suit, SUIT_NAMES[suit]) for suit in SUITS)
    # Gras is the one suit with no Kritischer to upset its order.
    ranks = tuple((f"G{rank}", RANK_NAMES[rank]) for rank in RANKS)

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.tournament.rules)

    @property
    def has_partners(self) -> bool:
        return self.tournament.team_size == 2

    @property
    def gespannt_from(self) -> int:
        return self.rules.target - PLAIN_STAKE

    @property
    def ladder(self) -> list[Rung]:
        """The cards that stand above the plain ones, from high to low."""
        order = self._ranking
        rungs = groupby(order.sort(DECK), order.roles.__getitem__)
        return [Rung(role, list(cards)) for role, cards in rungs if role != "plain"]

    @property
    def tricks(self) -> list[Trick]:
        return [self._trick(cards[: 2 * self.tournament.team_size]) for cards in TRICKS]

    @property
    def house_rules(self) -> list[HouseRule]:
        rules, usual = self.rules, Rules()
        duties = {
            "first_trick": _("in the first trick"),
            "any_trick": _("whenever the Hauptschlag is led"),
            "never": _("never"),
        }
        settings = {
            "target": (_("Points that win a game"), str(rules.target)),
            "max_stake": (_("Highest stake"), str(rules.max_stake or _("no limit"))),
            "keep_criticals": (
                _("The cutter keeps a Kritischer that was cut"),
                yes_or_no(rules.keep_criticals),
            ),
            "other_schlaege": (
                _("The other Schläge rank above trumps"),
                yes_or_no(rules.other_schlaege),
            ),
            "duty": (_("Trumpf oder Kritisch"), duties[rules.duty]),
        }
        if self.has_partners:
            settings["signals"] = (_("Partners may signal (Deuten)"), yes_or_no(rules.signals))
        listed = [
            HouseRule(name, setting, getattr(rules, key) == getattr(usual, key))
            for key, (name, setting) in settings.items()
        ]
        if bonus := self.tournament.schneider_bonus:
            name = _("Extra points for a game won to nil (Schneider)")
            listed.append(HouseRule(name, str(bonus), is_usual=False))
        return listed

    @property
    def _ranking(self) -> Ranking:
        return ranking(SCHLAG, TRUMP, self.rules.other_schlaege)

    def _trick(self, cards: tuple[Card, ...]) -> Trick:
        winner = self._ranking.best([Play(seat, card) for seat, card in enumerate(cards)]).card
        return Trick(cards, winner, self._ranking.roles[winner])
