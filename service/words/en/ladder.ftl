## Matches, results and the feed

match-too-busy = too many are looking for a match just now: try again
no-such-profile = there is no such player
no-such-result = you have no result in this game
no-such-leaderboard = there is a leaderboard for each of { $games }
feed-cursor-expired = items after this cursor are no longer kept: read your results, then ask again without a cursor
feed-cursor-unknown = this feed has never reached that cursor: ask again without one
