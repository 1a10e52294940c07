"""What `serve` puts between the network and Django: Daphne, tuned for a full hall."""
