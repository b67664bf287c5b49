# What can be wrong with a replay file.

replay-refused = This file is not a sound replay, so it cannot be opened. The fault: { $problem }
replay-at-event = At event { $event }: { $problem }
replay-not-one = This is not a replay: its "format" must be "{ $format }".
replay-other-version = Its "format_version" must be the number { $version }. A later one needs a newer Cardshed.
replay-empty = The replay has no events.
replay-not-an-event = Every event must be an object with a "type".
replay-other-game = The file's heading names another game than its first event does.
replay-no-beginning = A game must start with a "created" event.
replay-no-seed = No seed is revealed for this commitment. Is the file cut short?
replay-cut-short = The file must stop at the end of a round. Is it cut short?
replay-no-cause = Nothing that a player can do leads to an event of the type "{ $type }" here.
replay-against-rules = The file records something that the rules do not allow. Its player would have been told: “{ $refusal }”
replay-wrong-commitment = The commitment does not match the seed that is revealed for this round.
replay-wrong-deal = These are not the cards that the round's seed and salts give.
replay-wrong-event = By the rules, the next event is "{ $expected }", but the file has "{ $found }".
replay-wrong-number = Events are numbered from 1 without gaps, so this one's "version" must be { $expected }.
replay-extra-field = A "{ $type }" event has no field called "{ $field }".
replay-missing-field = This "{ $type }" event lacks its "{ $field }".
replay-wrong-value = This "{ $type }" event gives another "{ $field }" than the rules do.
replay-wrong-field = This "{ $type }" event gives "{ $field }" as { $found }, but by the rules it is { $expected }.

## After the name of a field

replay-bad-time = This must be a time such as 2027-01-01T12:00:00.000Z.
replay-bad-seat = This is not a seat at this table.
replay-player-or-bot = A seat holds either a player or a bot.

## Saving a replay as a web page

saved-page-needs = This replay shows in a browser from 2024 or later, with JavaScript on. If this is a preview, open the file in a browser.
saved-page-over-replay = the page would replace the replay file, so choose another name
