"""A starship battle, from set-up to the last hull point. `engine.apply` is the way in."""
