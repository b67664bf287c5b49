"""Following games as they happen. This runs on gevent, in the API's processes."""
