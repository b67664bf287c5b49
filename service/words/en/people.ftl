## Players and their devices

player-unknown = there is no such player
player-banned = the operator of this server has banned this player
sign-up-key-needed = this server is not open to all: ask its operator for the sign-up key, and send that as your token
code-unknown = this code is wrong, used or out of date: check what you typed, or make a new one on a device that is signed in
only-the-page = only this server's own page can ask for this
no-such-device = none of your devices has this id
too-many-devices = at most { $most } devices can be signed in: sign one out, and make a new code

## Tables

seat-has-changed = Someone else has that seat now.
metadata-too-large = this may take at most { $most } bytes as JSON
metadata-too-deep = this may be nested at most { $most } levels deep
metadata-not-plain = this holds a number or a character that JSON cannot carry

## Chat

chat-text-or-phrase = send either a text or a phrase
chat-phrases-only = At a table that is open to strangers, the chat takes only the fixed phrases.
chat-not-yours = Only those who sit at this table, and its host, can read its chat.
