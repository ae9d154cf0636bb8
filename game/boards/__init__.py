"""How a position is drawn and picked: the flat boards and the isometric view."""
