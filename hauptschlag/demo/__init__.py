"""A March tournament of invented teams, to try the site with."""
