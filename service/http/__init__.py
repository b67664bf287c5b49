"""What every route is built from: its declaration, the request, the limits around it, and errors."""
