"""A dice tournament on the side of a Watten tournament, for the same people."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from tournament.exchange.team_lists import ListedTeam
from tournament.models import Action, Actor, Bracket, Player, Tournament
from tournament.operations.steps import lock, log
from tournament.operations.teams import import_teams
from tournament.operations.tournaments import create_tournament
from tournament.refusals import BadValue

# Leaves room for the game's name within a tournament's.
LONGEST_STEM = 60


@transaction.atomic
def create_side_event(
    main: Tournament,
    event: Tournament | None = None,
    brackets: Sequence[Bracket] = (),
    *,
    by: Actor,
) -> Tournament:
    """A new dice tournament, with every player of the teams that have not withdrawn.

    `event` is an unsaved tournament with settings of its own. Name, date and place that it lacks
    come from `main`, and so do its organizers and desk scribes.
    """
    main, event = lock(main, even_if_closed=True), event or Tournament()
    if main.game != Tournament.Game.WATTEN:
        raise BadValue("not_watten", _("A dice side event is made from a Watten tournament."))
    stem = Truncator(main.name).chars(LONGEST_STEM)
    event.game = Tournament.Game.DICE
    event.name = event.name or f"{stem}: {Tournament.Game.DICE.label}"
    event.date, event.place = event.date or main.date, event.place or main.place
    event.time_zone = main.time_zone
    create_tournament(event, brackets, by=by)
    event.organizers.add(*main.organizers.all())
    event.scribes.add(*main.scribes.all())

    teams = main.teams.filter(withdrawn=False, stand_in=False).prefetch_related("players")
    players = [player for team in teams for player in team.lineup]
    listed = [
        ListedTeam(name="", players=(player.name,), club=player.team.club, row=row)
        for row, player in enumerate(players, start=1)
    ]
    import_teams(event, listed, by=by)
    entered = list(Player.objects.filter(team__tournament=event).order_by("team__number"))
    for entry, player in zip(entered, players, strict=True):
        entry.entered_from = player
    Player.objects.bulk_update(entered, ["entered_from"])
    log(main, Action.SIDE_EVENT_CREATED, by)
    return event
