"""What the rules page says of each game. The engine works out its examples, so they stay true."""
