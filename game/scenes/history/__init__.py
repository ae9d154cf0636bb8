"""What a player has done: past games, medals and ratings."""
