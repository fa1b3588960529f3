"""Ships: what they are made of, and fitting them. A fit may break rules."""
