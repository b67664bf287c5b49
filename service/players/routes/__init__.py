"""The routes for players, their devices and the page's cookies."""
