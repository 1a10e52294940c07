"""What a seat may see: its own dice, and of anyone else's only the seven that were thrown."""

from rules_engine.contract import Json
from rules_engine.dice.round import Ending, Round, State
from rules_engine.dice.tally import Seat


def shared(state: State) -> Json:
    now, tally = state.round, state.round.tally
    return {
        "game": "dice",
        "players": tally.players,
        "language": tally.rules.language,
        "win": tally.rules.win,
        "same_roll": tally.rules.same_roll,
        "score": list(tally.rounds_won),
        "trophy": tally.trophy.to_json() if tally.trophy else None,
        "winner": tally.winner,
        "round": len(state.endings) + (now.phase != "over"),
        "phase": now.phase,
        "due": list(now.due),
        "passed": sorted(now.passed),
        "thrower": now.thrower,
        "figure": _figure(now),
        "last_round": _ending(state.endings[-1]) if state.endings else None,
    }


def own(state: State, seat: Seat | None) -> Json:
    return {
        "seat": seat,
        "faces": _faces(state.round, seat),
        "last_faces": _faces(state.endings[-1].round, seat) if state.endings else "",
    }


def _faces(played: Round, seat: Seat | None) -> str:
    return played.faces[seat] if played.faces and seat is not None else ""


def _ending(ending: Ending) -> Json:
    played = ending.round
    return {"seat": played.thrower, "outcome": ending.outcome, "figure": _figure(played)}


def _figure(played: Round) -> Json | None:
    if played.throw is None:
        return None
    figure = played.throw.figure
    is_joined = figure.is_joined
    words = [
        {
            "word": run.word,
            "dice": list(run.dice),
            "status": played.status(run.word),
            "accepted_by": played.voters(run.word, accept=True),
            "rejected_by": played.voters(run.word, accept=False),
        }
        for run in (figure.runs if is_joined else ())
    ]
    return {"tiles": [tile._asdict() for tile in figure.tiles], "joined": is_joined, "words": words}
