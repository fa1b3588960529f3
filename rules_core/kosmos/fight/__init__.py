"""Personal combat. `engine.apply` runs a fight; `harm`, `dying` and `odds` need no fight at all."""
