"""The dice game on the pad: round by round."""
