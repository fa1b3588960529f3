"""What the book of «Свердловск-73» prints."""
