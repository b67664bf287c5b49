"""What is stored about people, apart from the events of their games."""
