"""What the games are: boards, positions, a series, and how they are written down."""
