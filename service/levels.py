"""The bots that a table can seat, weakest first."""

LEVELS = {
    "random": "Makes any legal move.",
    "greedy": "Sheds its lowest cards at once. The yardstick for other bots: it never changes.",
    "normal": "Plays by good rules of thumb.",
    "hard": "Remembers the cards and searches for about 25 ms a move.",
    "expert": "Searches for up to 250 ms a move.",
}
