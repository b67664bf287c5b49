"""Clubs: people who find each other's tables, and keep a season's standings."""
