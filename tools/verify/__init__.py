"""Checks what the generators made, with searches of its own."""
