"""What a group keeps: saves, packs and house rules."""
