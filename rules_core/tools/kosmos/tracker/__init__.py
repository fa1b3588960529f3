"""What the fight, the ship fight and the voyage share. `app/kosmos/tracker/` draws it."""
