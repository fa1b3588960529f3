"""People aboard ships: what a ship fight and a voyage share, built on the fight on foot."""
