"""Help for a player: the rules and the keys, nudges, and hints with their price."""
