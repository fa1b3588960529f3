"""Characters: what they are made of, and making them. A build may break rules."""
