"""What is stored of a person, where their name appears, and what the site says of that."""
