"""A large hall on one laptop: `python -m benchmarks.hall --help`. It needs Linux."""
