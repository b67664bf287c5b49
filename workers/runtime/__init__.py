"""A worker process: how it starts, takes its work and stops."""
