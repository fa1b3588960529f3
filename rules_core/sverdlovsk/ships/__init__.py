"""A ship: its deck plan, fitting it, the restrictions and what a fit yields."""
