"""The API process: the Flask application, the pages and the reference."""
