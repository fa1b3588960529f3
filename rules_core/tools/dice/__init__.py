"""The dice tray and the roller."""
