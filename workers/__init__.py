"""What runs outside a request: bots, clocks, hints and reviews."""
