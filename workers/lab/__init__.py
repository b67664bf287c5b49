"""What runs without a server: the offline game, the arena, environments, datasets and training."""
