"""One table in a process's memory: who is at it, its clock, its bots, and what it shows."""
