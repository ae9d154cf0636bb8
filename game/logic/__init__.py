"""Rules and computer players: no pygame, no clock, no global randomness."""
