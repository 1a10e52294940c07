"""What follows from the stored data, such as standings or the next round. Nothing here writes."""
