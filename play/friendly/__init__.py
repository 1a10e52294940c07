"""Tables without a tournament or an account: practice against bots, and games among friends."""
