"""The help panels, and the window that shows them."""
