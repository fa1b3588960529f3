"""Linked missions, all of them added: their data, a crew's way through them, and their start."""
