"""A finished match, move by move and with all cards open. `docs/replay.md` describes it."""
