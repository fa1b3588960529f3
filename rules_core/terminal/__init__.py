"""The sub-commands of `greywing`, one module each."""
