"""The views that the ship fight and the voyage share."""
