"""Builds the game, and checks it on other desktops."""
