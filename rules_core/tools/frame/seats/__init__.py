"""A round by post: seats, their orders, and playing them. See docs/dev/post.md."""
