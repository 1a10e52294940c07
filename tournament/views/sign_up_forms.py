"""The entrants' forms, and what keeps programs from filling them in."""

import re
import secrets
from datetime import timedelta
from random import Random
from typing import Any

from django import forms
from django.core import signing
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament import mail
from tournament.models import SignUp, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations.sign_ups import Details
from tournament.typed_text import tidy

STAMP_LIFE = timedelta(days=1)
# Past this many entries in this time, the form also asks a question.
RUSH, RUSH_TIME = 20, timedelta(minutes=10)
NUMBER_WORDS = {2: _("two"), 3: _("three"), 4: _("four"), 5: _("five"), 6: _("six")}

_WEB_ADDRESS = re.compile(r"://|\bwww\.|\w\.[a-z]{2,}/", re.IGNORECASE)


class NameField(forms.CharField):
    def __init__(self, *, autocomplete: str = "off", **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": autocomplete})
        super().__init__(max_length=NAME_LENGTH, widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        if _WEB_ADDRESS.search(value):
            raise forms.ValidationError(_("Please type a name, with no web address in it."))


class AddressField(forms.EmailField):
    widget = forms.EmailInput({"autocomplete": "email"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=254, **kwargs)


class EntryForm(forms.Form):
    player1 = NameField(label=_("Your name"), autocomplete="name")
    player2 = NameField(label=_("Your partner's name"), required=False)
    is_single = forms.BooleanField(label=_("I have no partner: draw one for me"), required=False)
    team_name = NameField(label=_("Team name (optional)"), required=False)
    club = NameField(label=_("Club (optional)"), required=False)
    email = AddressField(
        label=_("Your mail address (optional)"),
        help_text=_("For your link and news of your entry. It is on no public page."),
        required=False,
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if tournament.team_size == 1:
            self._leave_out("player2", "is_single", "team_name")
        if tournament.online:
            reminds = _("For your link, and reminders of your matches. It is on no public page.")
            self.fields["email"].help_text = reminds
        if not mail.is_set_up():
            self._leave_out("email")

    def clean(self) -> None:
        partner, is_single = self.cleaned_data.get("player2"), self.cleaned_data.get("is_single")
        if partner == "" and not is_single:
            self.add_error("player2", _("Type your partner's name, or tick that you have none."))
        elif partner and is_single:
            self.add_error("player2", _("Either leave this empty, or take the tick away below."))

    @property
    def details(self) -> Details:
        """What the form does not ask for stays as it was."""
        data = {**self.initial, **self.cleaned_data}
        names = tuple(data[key] for key in ("player1", "player2") if data.get(key))
        return Details(names, **{key: data.get(key, "") for key in ("team_name", "club", "email")})

    def _leave_out(self, *names: str) -> None:
        for name in names:
            self.fields.pop(name, None)


class SignUpForm(EntryForm):
    """Each copy has a signed stamp, good for one entry. Nothing depends on the sender's address."""

    # People are not shown this field, and programs fill in whatever they find.
    remark = forms.CharField(required=False, widget=forms.TextInput({"hidden": True}))
    stamp = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, tournament=tournament, **kwargs)
        self._signer = signing.TimestampSigner(salt=f"sign-up {tournament.pk}")
        try:
            self.nonce = self._signer.unsign(self.data.get("stamp", ""), max_age=STAMP_LIFE)
            self._is_stamped = True
        except signing.BadSignature:
            self._is_stamped = False
            self.stamp_anew()
        others = tournament.sign_ups.exclude(stamp=self.nonce)
        if others.filter(created_at__gt=timezone.now() - RUSH_TIME).count() >= RUSH:
            self.fields["answer"] = forms.IntegerField(
                help_text=_("Many are signing up just now. This shows that you are a person."),
                error_messages={"required": _("Please answer this too, in figures.")},
            )
            self._put_question()

    def stamp_anew(self) -> None:
        self.nonce = secrets.token_urlsafe(16)
        self.initial["stamp"] = self._signer.sign(self.nonce)
        self.data = {**dict(self.data.items()), "stamp": self.initial["stamp"]}
        if "answer" in self.fields:
            self._put_question()

    def clean_answer(self) -> int:
        if self.cleaned_data["answer"] != sum(self._terms):
            raise forms.ValidationError(_("That is not quite it. Add the two once more."))
        return sum(self._terms)

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("remark") or not self._is_stamped:
            self.data = {**dict(self.data.items()), "remark": ""}
            raise forms.ValidationError(_("That did not go through. Please send it once more."))

    @property
    def _terms(self) -> list[int]:
        return Random(self._signer.signature(self.nonce)).choices(list(NUMBER_WORDS), k=2)

    def _put_question(self) -> None:
        first, second = (NUMBER_WORDS[term] for term in self._terms)
        question = gettext("How much is %(first)s and %(second)s?")
        self["answer"].label = question % {"first": first, "second": second}


class CorrectionForm(EntryForm):
    is_new_partner = forms.BooleanField(
        label=_("That is another person: stop my former partner's link"), required=False
    )
    field_order = ["player1", "player2", "is_new_partner"]

    def __init__(self, *args: Any, entry: SignUp, is_sender: bool, **kwargs: Any) -> None:
        team = None if entry.is_single else entry.team
        initial = {
            **dict(zip(("player1", "player2"), entry.names, strict=False)),
            "is_single": entry.is_single,
            "team_name": team.name if team else entry.team_name,
            "club": team.club if team else entry.club,
            "email": team.email if team else entry.email,
        }
        super().__init__(*args, tournament=entry.tournament, initial=initial, **kwargs)
        if len(entry.keys) < 2:
            self._leave_out("is_new_partner")
        if entry.drawn_partner:
            self._leave_out("player2", "is_single", "team_name", "club")
        if not is_sender:
            self._leave_out("is_single", "is_new_partner", "email")
            theirs, mine = self.fields["player1"], self.fields["player2"]
            theirs.label, mine.label, mine.required = mine.label, theirs.label, True
            theirs.widget, mine.widget = mine.widget, theirs.widget
            self.order_fields(["player2"])


class LostLinkForm(forms.Form):
    email = AddressField(label=_("The mail address that you gave"))
