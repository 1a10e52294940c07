"""Who is calling, and what a path names, if they may have it."""

from typing import cast

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from tournament.api.errors import NotFound
from tournament.models import Account, Bracket, Match, Round, Team, Token, Tournament
from tournament.refusals import BadValue, NotAllowed, Refusal


class TokenAuth(HttpBearer):
    def __call__(self, request: HttpRequest) -> Account:
        if account := super().__call__(request):
            return cast(Account, account)
        message = _("Send “Authorization: Bearer TOKEN”. The command api_token prints a token.")
        raise NotAllowed("no_token", message)

    def authenticate(self, request: HttpRequest, token: str) -> Account:
        if account := Token.objects.holder(token.strip()):
            return account
        message = _("This token is unknown or revoked, or its account has been deactivated.")
        raise NotAllowed("bad_token", message)


def caller(request: HttpRequest) -> Account:
    return cast(Account, request.auth)  # type: ignore[attr-defined]


def creator(request: HttpRequest) -> Account:
    account = caller(request)
    if not (account.is_superuser or account.may_organize):
        raise NotAllowed("may_not_create", _("Your account may not create tournaments."))
    return account


def staffed(request: HttpRequest, slug: str) -> Tournament:
    """The tournament, for its organizers and desk scribes."""
    tournament = Tournament.objects.filter(slug=slug).first()
    if tournament is None:
        message = _("There is no tournament “%(slug)s”.") % {"slug": slug}
        raise NotFound("no_such_tournament", message)
    _require_staff(request, tournament)
    return tournament


def organized(request: HttpRequest, slug: str) -> Tournament:
    """The tournament, for its organizers alone."""
    tournament = staffed(request, slug)
    require_organizer(request, tournament)
    return tournament


def staffed_match(request: HttpRequest, match_id: int) -> Match:
    match = Match.objects.select_related("round__tournament").filter(pk=match_id).first()
    if match is None:
        raise NotFound("no_such_match", _("There is no match %(id)s.") % {"id": match_id})
    _require_staff(request, match.tournament)
    if match.round.is_draft:
        require_organizer(request, match.tournament)
    return match


def organized_match(request: HttpRequest, match_id: int) -> Match:
    match = staffed_match(request, match_id)
    require_organizer(request, match.tournament)
    return match


def require_organizer(request: HttpRequest, tournament: Tournament) -> None:
    if not tournament.is_organized_by(caller(request)):
        raise NotAllowed("organizers_only", _("That is only for this tournament's organizers."))


def visible_rounds(request: HttpRequest, tournament: Tournament) -> QuerySet[Round]:
    """A desk scribe sees no drafts."""
    rounds = tournament.rounds.all()
    return rounds if tournament.is_organized_by(caller(request)) else rounds.published()


def team_at(tournament: Tournament, number: int) -> Team:
    """The team that a path names."""
    return _team(tournament, number, NotFound)


def team_named(tournament: Tournament, number: int) -> Team:
    """The team that a body names."""
    return _team(tournament, number, BadValue)


def round_at(tournament: Tournament, number: int) -> Round:
    if round_ := tournament.rounds.select_related("bracket").filter(number=number).first():
        return round_
    raise NotFound("no_such_round", _("There is no round %(round)s.") % {"round": number})


def bracket_at(tournament: Tournament, number: int) -> Bracket:
    """The bracket that a query names."""
    return _bracket(tournament, number, NotFound)


def bracket_named(tournament: Tournament, number: int) -> Bracket:
    """The bracket that a body names."""
    return _bracket(tournament, number, BadValue)


def _team(tournament: Tournament, number: int, refusal: type[Refusal]) -> Team:
    if team := tournament.teams.filter(number=number).first():
        return team
    raise refusal("no_such_team", _("There is no team %(number)s.") % {"number": number})


def _bracket(tournament: Tournament, number: int, refusal: type[Refusal]) -> Bracket:
    if bracket := tournament.brackets.filter(number=number).first():
        return bracket
    raise refusal("no_such_bracket", _("There is no stage %(number)s.") % {"number": number})


def _require_staff(request: HttpRequest, tournament: Tournament) -> None:
    if not Tournament.objects.staffed_by(caller(request)).filter(pk=tournament.pk).exists():
        message = _("Your account is neither an organizer nor a desk scribe of this tournament.")
        raise NotAllowed("not_your_tournament", message)
