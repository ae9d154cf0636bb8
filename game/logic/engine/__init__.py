"""What can be proved about a position, and the computer's players."""
