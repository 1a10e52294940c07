"""What strangers see of a name, what is stored of a person, and for how long."""
