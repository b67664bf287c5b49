"""Rounds as arrays, for training. It runs on the search's compiled states, and the server never imports it."""
