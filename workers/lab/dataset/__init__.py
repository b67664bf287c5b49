"""What was decided in the arena or in replay files, written out for training."""
