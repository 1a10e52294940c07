"""Replays a game record, and gives the verdict on it."""

from rules_engine.contract import READABLE_VERSIONS, VERSION, Json, RuleError
from rules_engine.fields import malformed, read_choice, read_list, read_object
from rules_engine.games import GAMES

__all__ = ["VERSION", "check_version", "refusal", "replay"]


def replay(record: object) -> Json:
    """The verdict on any value at all: what is no record is malformed."""
    try:
        fields = read_object(record, "A record")
        game = GAMES[read_choice(fields.get("game"), "game", tuple(GAMES))]
        check_version(fields.get("version"))
        state = game.start(fields)
        events = read_list(fields.get("events"), "events")
    except RuleError as error:
        return refusal(error)

    for index, event in enumerate(events):
        try:
            state = game.apply(state, read_object(event, "An event"))
        except RuleError as error:
            return refusal(error, event=index)
    return {"ok": True, **game.verdict(state)}


def refusal(error: RuleError, event: int | None = None) -> Json:
    """The verdict on a bad record. With no event, the record itself is at fault."""
    return {"ok": False, "event": event, "error": error.code, "message": error.message}


def check_version(version: object) -> None:
    if type(version) is not int or version not in READABLE_VERSIONS:
        known = " or ".join(map(str, READABLE_VERSIONS))
        raise malformed(f"'version' must be the integer {known}; this program reads no other.")
