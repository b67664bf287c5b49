"""What is served to people: the browser page, links with previews, and the table that other sites embed."""
