"""What is going on: the series, a puzzle attempt, a study, the path. It needs no window."""
