"""One module per browser tool: a command in, a view out."""
