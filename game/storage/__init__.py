"""Everything that is read from or written to the player's disk."""
