"""The letter-dice game, for two to four players."""
