"""What the teams and the site do in an online tournament, where a hall has an organizer."""
