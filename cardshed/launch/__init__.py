"""Starting and stopping the server's processes."""
