"""An adventure as the book prints it."""
