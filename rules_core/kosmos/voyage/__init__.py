"""A ship between fights: its ledger, its jobs and its long tasks."""
