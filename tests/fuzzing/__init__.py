"""Fuzzers for the readers. `docs/development.md` says how to run them."""
