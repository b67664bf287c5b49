"""Hints and reviews. The workers compute them."""
