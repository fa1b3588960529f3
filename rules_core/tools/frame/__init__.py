"""What every builder and tracker shares: saves, commands, dice, the log and simulation."""
