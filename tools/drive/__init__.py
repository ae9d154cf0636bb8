"""Plays the real window from outside."""
