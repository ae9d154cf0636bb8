"""The desktop look and its controls. Nothing here knows how a board is drawn."""
