"""The WebSockets: their addresses, who is let in, and what each kind is sent."""
