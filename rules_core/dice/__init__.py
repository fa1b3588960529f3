"""Dice for any game: notation, then an expression, then thrown dice or exact odds."""
