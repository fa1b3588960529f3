"""«Про космос и людей» (Of Space and People)."""
