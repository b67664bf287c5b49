"""The use cases, the store beneath them and the HTTP API above them."""
