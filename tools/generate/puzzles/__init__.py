"""The parts of the puzzle generator. The checker uses none of them."""
