"""What becomes of each stored field in an export. A plain field of the schema needs no entry."""

import json

from django.apps import apps

from play.models import Event, Table
from tournament import models
from tournament.exchange.exports import columns, schema
from tournament.models.signed import Signed

# Each with its part of the schema, and the way from its rows to their tournament.
EXPORTED = {
    models.Tournament: (schema.Settings, "pk"),
    models.Slot: (schema.Slot, "tournament"),
    models.Team: (schema.Team, "tournament"),
    models.Player: (schema.Player, "team__tournament"),
    models.Parting: (schema.Parting, "player__team__tournament"),
    models.Link: (schema.Link, "tournament"),
    models.SignUp: (schema.SignUp, "tournament"),
    models.Entrant: (None, "sign_up__tournament"),
    models.Bracket: (schema.Bracket, "tournament"),
    models.Entry: (schema.Entry, "bracket__tournament"),
    models.Adjustment: (schema.Adjustment, "bracket__tournament"),
    models.PlayOff: (schema.PlayOff, "bracket__tournament"),
    models.Round: (schema.Round, "tournament"),
    models.Match: (schema.Match, "round__tournament"),
    models.Side: (schema.Side, "round__tournament"),
    models.Seat: (None, "match__round__tournament"),
    models.Result: (schema.Result, "match__round__tournament"),
    models.Reply: (schema.Reply, "result__match__round__tournament"),
    models.PadLine: (schema.PadLine, "match__round__tournament"),
    models.Arrangement: (schema.Arrangement, "match__round__tournament"),
    models.HistoryEntry: (schema.HistoryEntry, "tournament"),
    Table: (schema.LiveTable, "match__round__tournament"),
    Event: (schema.Event, "table__match__round__tournament"),
}
# Said by where a part stands in the file, or by a reference.
IN_ANOTHER_WAY = {
    "Slot": "tournament",
    "Team": "tournament",
    "Player": "team",
    "Parting": "player",
    "Link": "tournament player",
    "SignUp": "tournament player",
    "Entrant": "sign_up name",
    "Bracket": "tournament number",
    "Entry": "bracket team",
    "Adjustment": "bracket team",
    "PlayOff": "bracket",
    "Round": "tournament bracket notes",
    "Match": "round",
    "Side": "round match position team",
    "Seat": "match number player",
    "Result": "match",
    "Reply": "result",
    "PadLine": "match",
    "Arrangement": "match teams supporters",
    "HistoryEntry": "tournament",
    "Table": "match",
    "Event": "table seq seat",
}
LEFT_OUT = {
    "would give someone a right": """
        Account Token PasswordLink SetupLink Tournament.organizers Tournament.scribes
    """,
    "is a secret, and is made anew": """
        Link.secret Link.code Entrant.secret Entrant.code SignUp.stamp
    """,
    "belongs to the site, not to the tournament": """
        Address SentMail Merger Allowance PrivacySettings Friendly FriendlySettings Guest
        Table.friendly Tournament.version Player.entered_from
    """,
    "follows from an ended table's events": """
        Table.is_open Table.dealer Table.games Table.score Table.trophy Table.winner
    """,
    "matters only while a client may send a move again": "Event.move_id",
}


def left_out():
    return {name for names in LEFT_OUT.values() for name in names.split()}


def our_models():
    labels = ("hauptschlag", "play", "tournament")
    return [model for label in labels for model in apps.get_app_config(label).get_models()]


def exported_fields(model):
    part, _path = EXPORTED[model]
    names = [*(columns.shared(part, model) if part else ())]
    names += IN_ANOTHER_WAY.get(model.__name__, "").split()
    return [*names, *(["by_account", "by_link"] if issubclass(model, Signed) else [])]


def contents(tournament):
    """Every exported field of its rows, read from the database. References are spelled out."""
    rows = {
        model: {row.pk: row for row in model.objects.filter(**{path: tournament.pk})}
        for model, (_part, path) in EXPORTED.items()
    }
    described = {}

    def describe(model, pk):
        if (model, pk) not in described:
            row = rows[model][pk]
            described[model, pk] = {name: value(row, name) for name in exported_fields(model)}
        return described[model, pk]

    def value(row, name):
        field = row._meta.get_field(name)
        if name in ("by_account", "by_name"):
            return str(row.by_account or row.by_name)
        if name in ("teams", "supporters"):
            return sorted(rows[models.Team][pk].number for pk in getattr(row, name))
        if name == "slug" or field.related_model is models.Tournament:
            return None
        stored = field.value_from_object(row)
        if field.is_relation and stored is not None:
            return hash(canonical(describe(field.related_model, stored)))
        return stored

    return {
        model.__name__: sorted(canonical(describe(model, pk)) for pk in rows[model])
        for model in EXPORTED
    }


def canonical(value):
    return json.dumps(value, sort_keys=True, default=str)
