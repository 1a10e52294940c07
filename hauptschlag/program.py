import os

# What to type for a command. Whoever has started the site with `run.py` has no other way.
PROGRAM = os.environ.get("STARTED_AS", "hauptschlag")
