"""Reaching Redis, and what all features share there."""
