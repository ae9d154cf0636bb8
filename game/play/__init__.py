"""What is being played, and the searches that it waits for. Nothing here needs a window."""
