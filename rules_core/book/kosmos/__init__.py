"""What the book of «Про космос и людей» prints."""
