## `cardshed review`. The verdicts are those of page-study.ftl.

terminal-review-round = Round { $round }
terminal-review-nothing = There was no decision to judge.
terminal-review-move = Move { $move }
terminal-review-version = (version { $version })
terminal-review-see = To see a position, put its version after: { $command }
terminal-review-no-such-round = The last round in this file is round { $last }.
terminal-review-no-such-player = Nobody called { $name } made a move here. Choose { $names }.
terminal-review-no-search = No bot can judge the moves of { $game }.
