"""A crew, and the commands that make one."""
