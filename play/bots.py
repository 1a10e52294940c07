"""Has the rule-following bot play every seat of a table, by the same path as a socket's moves."""

from random import Random

from play.frames import Move, Refused, Status
from play.table import LiveTable


async def play_out(table: LiveTable, rng: Random) -> None:
    """Play until the match is over, or an operation stops the table."""
    await table.begin()
    while table.status is Status.PLAYING:
        seat, move = _next_move(table, rng)
        try:
            await table.play(seat, move)
        except Refused:
            # With a later `seq`, someone else came first, and the bot thinks again.
            if table.seq == move.seen:
                raise


def _next_move(table: LiveTable, rng: Random) -> tuple[int, Move]:
    course = table.course
    for seat in course.seats:
        moves = table.moves(seat)
        if moves and (choice := course.game.bot(course.view(seat), moves, rng)):
            return seat, Move(f"bot:{table.id}:{course.seq}", course.seq, choice, by="bot")
    raise RuntimeError(f"No bot has a move at table {table.id}.")
