"""The routes for pages. Their links are relative, for proxies' sub-paths."""
