"""Turns the book into what readers get: the hosted site, the offline copy and the PDFs."""
