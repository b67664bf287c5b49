"""What bots decided in the arena, written out for training."""
