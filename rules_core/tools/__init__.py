"""The Python half of each browser tool: a command in, a view out."""
