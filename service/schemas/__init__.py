"""The shapes of what comes in and goes out. Input is checked on every request, output only by tests."""
