"""Life between battles: pay, repairs, the shipyard and training. All of it is added."""
