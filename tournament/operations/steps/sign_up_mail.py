"""What entrants are told by mail, each in their own language."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from tournament import mail
from tournament.models import SentMail, SignUp, Tournament
from tournament.models.links import Key

# Anyone can type in a stranger's address. News has an allowance of its own, so that nobody can
# use it up by asking for lost links.
MAILS_A_DAY = 5


def confirm(sign_up: SignUp) -> None:
    _write_to(sign_up, news="")


def tell(sign_up: SignUp, news: StrOrPromise) -> None:
    """`news` is translated only here, into the entrant's language."""
    _write_to(sign_up, news)


def send_keys(tournament: Tournament, address: str, keys: Sequence[Key]) -> None:
    if may_write(address, was_asked_for=True):
        topic, opening = _("Your link"), _("You asked for your link. Here it is again.")
        mail.send(address, f"{tournament}: {topic}", _body(tournament, opening, keys))


def _write_to(sign_up: SignUp, news: StrOrPromise) -> None:
    with translation.override(sign_up.language):
        if not may_write(sign_up.email, was_asked_for=not news):
            return
        sign_up = SignUp.objects.in_full().get(pk=sign_up.pk)
        tournament, topic = sign_up.tournament, news or _("Your entry")
        body = _body(tournament, _state(sign_up), sign_up.keys)
        mail.send(sign_up.email, f"{tournament}: {topic}", body)


def _state(sign_up: SignUp) -> str:
    if sign_up.is_waiting:
        return _("You are on the waiting list. We will write again when you move up.")
    if partner := sign_up.drawn_partner:
        return _("The lot has given you a partner: %(name)s.") % {"name": partner}
    if sign_up.is_single:
        return _("You have a place. Your partner will be drawn from those who come alone.")
    return _("You have a place. We look forward to seeing you!")


def _body(tournament: Tournament, opening: str, keys: Sequence[Key]) -> str:
    day = date_format(tournament.date) if tournament.date else ""
    paragraphs = [
        "\n".join(filter(None, [tournament.name, day, tournament.place])),
        opening,
        _(
            "Each player has a private link, which later leads to their table. Keep yours, and"
            " pass any other on to the person it names."
        ),
        *(f"{key} ({key.spaced_code})\n{mail.url_of(key.secret_path)}" for key in keys),
        _("If you know nothing of this, someone has mistyped their address. Just ignore it."),
    ]
    return "\n\n".join(paragraphs) + "\n"


def may_write(address: str, *, was_asked_for: bool) -> bool:
    """If so, the mail is counted."""
    if not address or not mail.is_set_up():
        return False
    forget_old()
    kind = {"mailbox": _mailbox(address), "was_asked_for": was_asked_for}
    if SentMail.objects.filter(**kind).count() >= MAILS_A_DAY:
        return False
    SentMail.objects.create(**kind)
    return True


def forget_old() -> None:
    SentMail.objects.filter(sent_at__lt=timezone.now() - timedelta(days=1)).delete()


def forget(address: str) -> None:
    SentMail.objects.filter(mailbox=_mailbox(address)).delete()


def _mailbox(address: str) -> str:
    """Many providers put sepp.huber+x@ and SeppHuber@ into one box."""
    name, _at, domain = address.casefold().rpartition("@")
    plain = "".join(filter(str.isalnum, name.partition("+")[0]))
    return salted_hmac("mailbox", f"{plain}@{domain}", algorithm="sha256").hexdigest()
