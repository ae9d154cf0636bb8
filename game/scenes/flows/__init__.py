"""Dialogs in several steps."""
