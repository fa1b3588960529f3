"""Adventures as pack data, and how their scenes are set up in the trackers."""
