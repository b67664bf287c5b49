"""High Card: everyone lays a card, the highest takes the trick, and most tricks win."""
