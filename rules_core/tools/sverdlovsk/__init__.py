"""The builders and the battle board of «Свердловск-73»."""
