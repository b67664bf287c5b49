# What a proxy's own replies mean. The page and the Python client both say these.

proxy-too-large = this is too large for a proxy in front of the server: whoever runs the server can raise that limit
proxy-rate-limited = a proxy in front of the server has had too many requests, so wait a little
proxy-refuses = a proxy in front of the server answered { $status }, and may want a login of its own
proxy-gets-no-answer = a proxy answered { $status }, as the server behind it is down or too slow
