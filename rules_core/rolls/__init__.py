"""A throw judged by a game, its odds, and their wording."""
