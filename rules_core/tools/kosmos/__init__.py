"""The builders and trackers of «Про космос и людей»."""
