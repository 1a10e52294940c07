"""One site with something in every state that a route needs, and a visitor for each role."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from hauptschlag.models import SetupLink
from play.models import Event, Friendly, Guest
from tests.builders import (
    WIN,
    a_draft,
    a_round,
    a_tournament,
    an_account,
    finish,
    fresh,
    link_of,
    signed_in,
    table_link_of,
)
from tests.play.online.matches import WEEKLY, online
from tests.play.players import play
from tests.rights.table import Role
from tests.tournament.sign_up.entries import enter, inviting
from tests.tournament.timetable.clocks import timed
from tournament.models import Link, Match, Token, Tournament
from tournament.operations.accounts import invite
from tournament.operations.links import renew_link
from tournament.operations.results import enter_result
from tournament.operations.teams import add_team
from tournament.operations.tournaments import close_tournament
from tournament.views.links import ENTRY_COOKIE

# Found nowhere else, so that they give a draft or an unpublished tournament away.
DRAFT_TABLE, UNPUBLISHED_NAME = 7731, "Geheimturnier"
TEAMS_ADDRESS, ENTRANTS_ADDRESS = "team@kanari.example", "entrant@kanari.example"


@dataclass
class Visitor:
    cookies: dict = field(default_factory=dict)
    token: str = ""
    link: Link | None = None
    # Parts of the address that differ for this visitor.
    address: dict = field(default_factory=dict)
    # What is secret, and theirs.
    knows: set = field(default_factory=set)


@dataclass
class Scene:
    """What an address names."""

    world: "World"
    tournament: Tournament
    match: Match | None = None


class World:
    def __init__(self, site):
        self.accounts = {
            Role.OWNER: an_account("owner", is_superuser=True),
            Role.ORGANIZER: an_account("organizer"),
            Role.DESK_SCRIBE: an_account("scribe", may_organize=False),
            Role.OTHER_ORGANIZER: an_account("other"),
            Role.SWITCHED_OFF: an_account("former"),
        }
        self.site, self.scenes = site, {}
        self._cup(site)
        self._others()
        Match.objects.update(cut=[])  # What was cut for the dealer would pass for a card in hand.
        for tournament in Tournament.objects.all():
            tournament.organizers.add(*map(self.accounts.get, [Role.ORGANIZER, Role.SWITCHED_OFF]))
            tournament.scribes.add(self.accounts[Role.DESK_SCRIBE])
        self.foreign = a_tournament(0, name="Their own", by=self.accounts[Role.OTHER_ORGANIZER])
        self.helper = an_account("helper")
        self.invitation = invite(self.helper)
        self.expired = invite(an_account("late"), lasts=-timedelta(seconds=1))
        self.setup_link = SetupLink.objects.create(secret="left-over-from-the-first-start")
        self._fixed = self._visitors()
        self.visitor = cache(self._visitor)

    def _cup(self, site):
        """Round 1 is under way, with a table in each state, and round 2 is a draft."""
        cup = self.cup = timed(8, name="Cup", rounds=3, needs_confirmation=True)
        cup.teams.update(email=TEAMS_ADDRESS)
        running, ended, paper, pending = map(fresh, a_round(cup, live=[1, 2]).matches.all())
        self.draft = a_draft(cup)
        self.draft.matches.filter(table=1).update(table=DRAFT_TABLE)
        self.latecomer = add_team(cup, ["Zenzi", "Girgl"], by=None)
        self._stage("paper", paper)
        self._stage("pending", pending)
        self._stage("running", running)
        self._stage("ended", ended)
        self._stage("draft", self.draft.matches.get(table=DRAFT_TABLE))
        enter_result(pending, WIN, by=link_of(pending, pending.scribe))
        play(site.sit_down(ended), until=cards_are_dealt)
        enter_result(ended, WIN, by=None)
        players = site.sit_down(running)
        play(players, until=cards_are_dealt)
        players[0].ask("call")
        self.hands = [player.view["cards"] for player in players]
        self.seen_by_seat = [{*p.view["cards"], *p.view["cut_showed"]} for p in players]
        shuffles = Event.objects.filter(table__match=running, content__type="shuffle")
        self.shuffle = shuffles.latest("seq").content

    def _others(self):
        spring = inviting(4, name="Spring", rounds=2)
        self.entry = enter(spring, "Anni", "Bene", email=ENTRANTS_ADDRESS)
        self.singles = [enter(spring, name) for name in ("Kathi", "Loisl")]
        self.scenes["before"] = Scene(self, spring)
        self.scenes["unpublished"] = Scene(self, a_tournament(2, name=UNPUBLISHED_NAME))
        self._stage("dice", a_round(a_tournament(6, name="Dice", game="dice")).matches.first())
        self._stage("uncut", a_round(a_tournament(name="Uncut", cut_at_table=True)).matches.first())
        self.tomorrow = timezone.localdate() + timedelta(days=1)
        league = online(4, name="League", start=f"{self.tomorrow} 19:00", proposal=WEEKLY)
        self._stage("online", a_round(league).matches.first())
        for name in ("closed", "played"):
            past = a_tournament(name=name.title(), rounds=1)
            finish(a_round(past))
            self.scenes[name] = Scene(self, past, past.rounds.get().matches.first())
        close_tournament(self.scenes["closed"].tournament, by=None)

    def _stage(self, name, match):
        """Its scribe has lost a link before."""
        renew_link(link_of(match, match.scribe or 0), by=None)
        self.scenes[name] = Scene(self, match.tournament, fresh(match))

    def _visitors(self):
        visitors = {Role.STRANGER: Visitor()}
        for role, account in self.accounts.items():
            session = signed_in(account).cookies[settings.SESSION_COOKIE_NAME]
            visitors[role] = Visitor({session.key: session.value}, Token.objects.issue(account))
        self.accounts[Role.SWITCHED_OFF].is_active = False
        self.accounts[Role.SWITCHED_OFF].save()
        own = {"tournament_id": self.foreign.pk, "slug": self.foreign.slug}
        other = visitors[Role.OTHER_ORGANIZER]
        visitors[Role.SIDE_DOOR] = Visitor(other.cookies, other.token, address=own)

        visitors[Role.REVOKED_TOKEN] = Visitor(token=Token.objects.issue(self.accounts[Role.OWNER]))
        revoke = reverse("admin:revoke_token", args=[Token.objects.latest("pk").pk])
        signed_in(self.accounts[Role.OWNER]).post(revoke)

        keys = self.entry.keys
        theirs = {ENTRANTS_ADDRESS, *(text for key in keys for text in texts_of(key))}
        visitors[Role.ENTRANT] = Visitor({ENTRY_COOKIE: keys[0].secret}, knows=theirs)

        table = {"name": "Sepp", "seats": 2, "win": "trophy", "language": "de", "bot": "slow"}
        Client().post(reverse("play:new_friendly", args=["dice"]), table)
        self.friendly, guest = Friendly.objects.get(), Guest.objects.get()
        theirs = {guest.secret, *texts_of(self.friendly)}
        visitors[Role.GUEST] = Visitor({Guest.COOKIE: guest.secret}, knows=theirs)
        return visitors

    def _visitor(self, role, scene_name):
        """Those with a link sit at the scene's match, or else at the cup's paper table."""
        if role in self._fixed:
            return self._fixed[role]
        match = self.scenes[scene_name].match or self.scenes["paper"].match
        seat, other = match.scribe or 0, match.round.matches.exclude(pk=match.pk).last()
        scribe = link_of(match, seat)
        revoked = Link.objects.filter(revoked=True)
        link = {
            Role.SCRIBE: scribe,
            Role.OPPONENT: link_of(match, (seat + 1) % match.seats.count()),
            Role.TABLE: match.tournament.links.valid().filter(table=match.table).first(),
            Role.OTHER_SCRIBE: link_of(other, other.scribe or 0),
            Role.IMPOSTOR: link_of(other, other.scribe or 0),
            Role.REVOKED_LINK: revoked.filter(player=scribe.player).first() or revoked.first(),
        }[role] or table_link_of(self.scenes["paper"].match)
        at = scribe if role is Role.IMPOSTOR else link
        return Visitor(
            {Link.COOKIE: link.secret}, link.secret, link, {"link_id": at.pk}, set(texts_of(link))
        )


def cards_are_dealt(frame):
    return frame["view"]["phase"] == "play"


def texts_of(key):
    return key.secret, key.code, key.spaced_code
