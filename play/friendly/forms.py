from typing import Any, ClassVar

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from play.friendly.guests import free_seats
from play.models import Friendly
from play.models.friendlies import GUEST_NAME_LENGTH
from play.storage.names import names_at
from rules_engine.contract import Json
from tournament.bots import Bot


def _choice(label: Any, choices: list[tuple[Any, Any]], initial: object) -> forms.ChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, initial=initial, coerce=_typed, widget=forms.RadioSelect
    )


def _typed(value: str) -> int | str:
    return int(value) if value.isdigit() else value


class GuestForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        help_text=format_lazy(_("At most {length} characters."), length=GUEST_NAME_LENGTH),
        max_length=GUEST_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "given-name"}),
    )


class OpeningForm(GuestForm):
    """Its initial values are those of a practice table."""

    game: ClassVar[str]
    house_rules: ClassVar[tuple[str, ...]]

    @classmethod
    def for_practice(cls) -> "OpeningForm":
        blank = cls()
        return cls({field.name: field.initial for field in blank if field.initial is not None})

    def friendly(self, *, with_bots: bool) -> Friendly:
        data = self.cleaned_data
        rules: Json = {name: data[name] for name in self.house_rules}
        return Friendly(
            game=self.game, seats=data["seats"], rules=rules, bot=data["bot"], with_bots=with_bots
        )


class WattenForm(OpeningForm):
    game, house_rules = "watten", ("target",)

    seats = _choice(_("Players"), [(4, _("Four, with partners")), (2, _("Two"))], 4)
    target = _choice(_("The game goes to"), [(15, _("15 points")), (11, _("11 points"))], 15)
    bot = _choice(
        _("Bots for empty seats"),
        [(Bot.STRONG.value, _("Strong ones")), (Bot.PLAIN.value, _("Plain ones"))],
        Bot.STRONG.value,
    )


class DiceForm(OpeningForm):
    game, house_rules = "dice", ("win", "language")

    seats = _choice(_("Players"), [(2, _("Two")), (3, _("Three")), (4, _("Four"))], 3)
    win = _choice(
        _("The winner is"),
        [("trophy", _("Whoever defends the gold trophy")), (3, _("The first to win 3 rounds"))],
        "trophy",
    )
    language = _choice(
        _("Words"), [("de", _("German ones")), ("en", _("English ones"))], get_language
    )
    bot = _choice(
        _("Bots for empty seats"),
        [
            (Bot.SLOW.value, _("Slow ones")),
            (Bot.STEADY.value, _("Steady ones")),
            (Bot.QUICK.value, _("Quick ones")),
        ],
        Bot.SLOW.value,
    )


OPENING_FORMS: dict[str, type[OpeningForm]] = {form.game: form for form in (WattenForm, DiceForm)}


class JoiningForm(GuestForm):
    def __init__(self, friendly: Friendly, data: Any = None) -> None:
        super().__init__(data)
        self._friendly, self._players = friendly, names_at(friendly).players
        self._free = free_seats(friendly)
        choices = [(seat, self._describe(seat)) for seat in self._free]
        seat = self.fields["seat"] = _choice(_("Your seat"), choices, next(iter(self._free), None))
        seat.error_messages["invalid_choice"] = _(
            "Someone has just taken that seat. Choose another."
        )

    def _describe(self, seat: int) -> str:
        friendly, facts = self._friendly, {"number": seat + 1, "partner": ""}
        partner = (seat + friendly.sides) % friendly.seats
        if partner == seat or (partner in self._free and not friendly.with_bots):
            return _("Seat %(number)s") % facts
        facts["partner"] = self._players[partner]
        return _("Seat %(number)s, as the partner of %(partner)s") % facts
