"""Other processes, for work that would hold up live play in this one."""
