"""How often a stranger may guess a code or a password, or send an entry. See docs/security.md."""
