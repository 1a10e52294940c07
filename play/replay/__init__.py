"""A finished match, move by move and with all cards open. See `docs/records.md`."""
