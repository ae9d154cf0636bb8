"""All that a player reads, through gettext."""
