"""The searches behind `analyse`."""
