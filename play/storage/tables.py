"""Makes a table's row, and reads its events back whole."""

from dataclasses import asdict

from play.games import HOSTINGS
from play.models import Friendly, Table
from play.state.conduct import Entry
from rules_engine.contract import VERSION, Json
from tournament.live_tables import Progress
from tournament.models import Match


def lay_table(
    owner: Match | Friendly, game: str, players: int, rules: Json, progress: Progress
) -> Table:
    """An open table at which play goes on from `progress`."""
    setup = {
        "game": game,
        "version": VERSION,
        "players": players,
        "rules": rules,
        **HOSTINGS[game].opening(progress.dealer, progress.trophy),
    }
    if any(progress.score):
        setup["score"] = progress.score
    tables = owner.live_tables if isinstance(owner, Match) else owner.tables
    return tables.create(setup=setup, earlier_games=progress.games, **asdict(progress))


def entries_of(table: Table) -> list[Entry]:
    return [Entry(*row) for row in table.events.order_by("seq").values_list(*Entry._fields)]
