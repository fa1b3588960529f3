"""Making a crew and fitting a ship: the commands, the restrictions and what a fit yields."""
