"""Personal combat. `play.apply` runs a fight; `harm`, `dying` and `odds` need no fight at all."""
