"""The typed parts that views are made of."""
