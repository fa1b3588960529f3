"""A fight between ships. Whatever happens to the people aboard is the ordinary fight's."""
