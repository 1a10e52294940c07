"""The crash test, which `docs/durability.md` describes."""
