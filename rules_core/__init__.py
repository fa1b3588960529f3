"""The rules of both games. Standard library only, because the browser loads it."""
