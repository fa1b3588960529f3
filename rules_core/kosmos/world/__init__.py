"""A sector of stars: how it is made, flown and edited, and the oracle for playing alone."""
