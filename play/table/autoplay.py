"""Has bots play every seat of a table without a pause, by the same path as a socket's moves."""

from random import Random

from play.frames import Move, Refused, Status
from play.storage.journal import Journal
from play.table.live_table import LiveTable
from tournament.bots import Bot


async def play_out(table: LiveTable, rng: Random) -> None:
    """Play until the match is over, or an operation stops the table."""
    journal = table.journal
    await table.hurry()
    while journal.status is Status.PLAYING:
        if not journal.course.waiting.seats:
            await table.hurry()
            continue
        seat, move = _next_move(journal, rng)
        try:
            await table.play(seat, move)
        except Refused:
            # With a later `seq`, someone else came first, and the bot thinks again.
            if journal.seq == move.seen:
                raise


def _next_move(journal: Journal, rng: Random) -> tuple[int, Move]:
    course, hosting = journal.course, journal.hosting
    # In a race any of them may be first, and the plain bot would never lay a figure.
    due = course.waiting.seats
    seat, bot = (rng.choice(due), Bot.QUICK) if hosting.is_race else (due[0], Bot.PLAIN)
    choice = hosting.choose(bot, course.view(seat), course.moves(seat), (), rng)
    if choice is None:
        raise RuntimeError(f"No bot has a move at table {journal.id}.")
    return seat, Move("", course.seq, choice, by="bot")
