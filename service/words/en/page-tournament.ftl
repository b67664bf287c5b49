# The browser page: a tournament.

page-tournament = Tournament
page-tournament-enter = This page cannot enter or show a tournament. To play in it, run this in a terminal:
page-tournament-watch = To follow it without playing:
