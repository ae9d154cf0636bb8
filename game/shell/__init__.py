"""The window as a whole: starting SDL, the main loop, routing input, the command table."""
