"""The macros that both games use. Each module has `macros(book)`."""
