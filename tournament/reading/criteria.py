"""What people call the criteria of a ranking."""

from tournament.disciplines.watten import CRITERIA

CRITERION_NAMES = CRITERIA
