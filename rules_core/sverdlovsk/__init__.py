"""The starship combat of «Свердловск-73» (Sverdlovsk-73)."""
