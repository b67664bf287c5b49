"""Seeded evenings, shown in one tab that has a stand-in for the server."""
