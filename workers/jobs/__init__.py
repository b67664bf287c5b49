"""What a worker can be asked to do. Each task reads the game as it stands, so it does no harm late or twice."""
