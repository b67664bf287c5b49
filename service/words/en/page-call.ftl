# The browser page: calling a player who is looking elsewhere.

page-notifications = Notify me
page-notifications-summary = When it is your turn while this tab is open but hidden.
page-notifications-blocked = The browser blocks notifications. Allow them in its settings for this site.
