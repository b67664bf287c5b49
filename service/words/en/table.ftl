# The table, whichever game is played at it.

## Who comes and goes. $who is the name of someone who no longer sits at the seat.

table-event-seated =
    { $stand_in ->
        [true] A bot takes the open seat for this round.
       *[other] { $name } sat down.
    }
table-event-left =
    { $reason ->
        [left] { $who } left. A bot plays their cards.
        [absent] { $who } seems to be away. A bot plays their cards until they are back.
        [removed] The host removed { $who }. A bot plays their cards.
       *[other] Someone left. A bot plays their cards.
    }
table-event-seat_opened =
    { $reason ->
        [left] { $who } left the table.
        [absent] { $who } seems to be away, so their seat is open.
        [removed] The host removed { $who }.
       *[other] A seat is open.
    }
table-event-returned =
    { $takes_over ->
        [true] { $name } is back, and takes over this round.
       *[other] { $name } is back.
    }
table-event-reserved = A seat is kept for { $name }.
table-event-reservation_ended = The seat is no longer kept for { $name }.
table-event-invite_replaced = The table has a new invite. The old one no longer works.
table-event-host_changed =
    { $name ->
        [none] The table has a new host.
       *[other] { $name } is now the host.
    }
table-event-seats_rearranged =
    { $reason ->
        [shuffled] The seats were drawn at random.
       *[other] The open seats were taken away.
    }

## Waiting

table-event-started = The host started the round.
table-event-timed_out =
    { $you ->
        [true] You ran out of time.
       *[false] { $name } ran out of time.
    }
table-event-hurried =
    { $count ->
        [0] { $name } asked the host to hurry.
       *[other] { $name } asked { $names } to hurry.
    }
table-event-clock_restarted = The server was away for a moment, so the clock starts again.

## Rounds

table-event-round_began = Round { $round } is dealt.
table-event-opening_set =
    { $you ->
        [true] You have the lowest card, so you open.
       *[false] { $name } has the lowest card and opens.
    }
table-event-went_out =
    { $you ->
        [true]
            { $place ->
                [1] You went out first and win the round!
               *[other] You went out in place { $place }.
            }
       *[false]
            { $place ->
                [1] { $name } went out first and wins the round.
               *[other] { $name } went out in place { $place }.
            }
    }
table-event-round_ended =
    { $stalemate ->
        [true] Nobody is getting anywhere, so the round ends in a stalemate.
       *[false] The round is over.
    }

## The end

table-event-finished =
    { $reason ->
        [closed] The host closed the game.
        [deserted] The game is over, because everyone has left.
        [too_long] The game is over, because it has grown as long as a game can be.
        [imported] The replay ends here.
       *[played_out] The game is over.
    }
table-event-abandoned = The game is over, because nobody played for too long.
table-tournament-event-hostless =
    { $reason ->
        [removed] { $who } was removed from the tournament.
       *[closed] The table was closed before its end.
    }
table-event-rematch_offered = { $name } wants a rematch.

## Payments

table-payment-cards =
    { $from_you ->
        [true]
            { $points ->
                [one] You pay { $to } { $points } point for the cards you still hold.
               *[other] You pay { $to } { $points } points for the cards you still hold.
            }
       *[false]
            { $to_you ->
                [true]
                    { $points ->
                        [one] { $from } pays you { $points } point for the cards they still hold.
                       *[other] { $from } pays you { $points } points for the cards they still hold.
                    }
               *[false]
                    { $points ->
                        [one] { $from } pays { $to } { $points } point for the cards they still hold.
                       *[other] { $from } pays { $to } { $points } points for the cards they still hold.
                    }
            }
    }
table-payment-chop =
    { $from_you ->
        [true]
            { $points ->
                [one] You pay { $to } { $points } point for the chop.
               *[other] You pay { $to } { $points } points for the chop.
            }
       *[false]
            { $to_you ->
                [true]
                    { $points ->
                        [one] { $from } pays you { $points } point for the chop.
                       *[other] { $from } pays you { $points } points for the chop.
                    }
               *[false]
                    { $points ->
                        [one] { $from } pays { $to } { $points } point for the chop.
                       *[other] { $from } pays { $to } { $points } points for the chop.
                    }
            }
    }
# Told in mid-round, when no score has changed yet.
table-payment-chop-due = { $from_you ->
        [true] You owe { $to } { table-points-owed } for the chop, due at the round's end.
       *[false] { $to_you ->
            [true] { $from } owes you { table-points-owed } for the chop, due at the round's end.
           *[false] { $from } owes { $to } { table-points-owed } for the chop, due at the round's end.
        }
    }
table-points-owed = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table-payment-leftovers =
    { $from_you ->
        [true]
            { $points ->
                [one] You pay { $to } { $points } point for the 2s and bombs left in your hand.
               *[other] You pay { $to } { $points } points for the 2s and bombs left in your hand.
            }
       *[false]
            { $to_you ->
                [true]
                    { $points ->
                        [one] { $from } pays you { $points } point for the 2s and bombs left in their hand.
                       *[other] { $from } pays you { $points } points for the 2s and bombs left in their hand.
                    }
               *[false]
                    { $points ->
                        [one] { $from } pays { $to } { $points } point for the 2s and bombs left in their hand.
                       *[other] { $from } pays { $to } { $points } points for the 2s and bombs left in their hand.
                    }
            }
    }
table-payment-frozen =
    { $from_you ->
        [true]
            { $points ->
                [one] You pay { $to } { $points } point for being frozen out.
               *[other] You pay { $to } { $points } points for being frozen out.
            }
       *[false]
            { $to_you ->
                [true]
                    { $points ->
                        [one] { $from } pays you { $points } point for being frozen out.
                       *[other] { $from } pays you { $points } points for being frozen out.
                    }
               *[false]
                    { $points ->
                        [one] { $from } pays { $to } { $points } point for being frozen out.
                       *[other] { $from } pays { $to } { $points } points for being frozen out.
                    }
            }
    }
table-payment-instant_win =
    { $from_you ->
        [true]
            { $points ->
                [one] You pay { $to } { $points } point for the instant win.
               *[other] You pay { $to } { $points } points for the instant win.
            }
       *[false]
            { $to_you ->
                [true]
                    { $points ->
                        [one] { $from } pays you { $points } point for the instant win.
                       *[other] { $from } pays you { $points } points for the instant win.
                    }
               *[false]
                    { $points ->
                        [one] { $from } pays { $to } { $points } point for the instant win.
                       *[other] { $from } pays { $to } { $points } points for the instant win.
                    }
            }
    }

## The fixed phrases of the chat

chat-phrase-hello = Hello!
chat-phrase-good_luck = Good luck!
chat-phrase-well_played = Well played!
chat-phrase-thanks = Thanks!
chat-phrase-oops = Oops!
chat-phrase-wow = Wow!
chat-phrase-one_moment = One moment, please.
chat-phrase-good_game = Good game!
chat-phrase-one_more = One more?
chat-phrase-bye = Bye!

## Refusals: setting a table up

table-wrong-size = { $game } takes { $least } to { $most } players.
table-one-seat-each = A player can take only one seat.
table-shuffled-preset = The seats cannot be shuffled when the cards are chosen.
table-not-a-match = A match has shuffled seats, and no host, hints or chosen cards. Only a match can be rated.
table-not-of-tournament = A tournament's table has no host, hints or chosen cards, and is no match.
table-fork-moves = The moves that lead to a fork must be in turn, and must not end the round.

## Refusals: moves

table-game-over = The game is over.
table-not-dealt = The cards are dealt once every seat is taken.
table-stale-version = The game has gone on since you chose this move.
table-round-over = The round is over. Say that you are ready for the next one.
table-round-running = The round is still being played. You can get ready, and add a salt, once it is over.
table-nothing-to-ready = There is nothing to get ready for now.
table-not-your-turn = It is not your turn.
table-time-left = The time has not run out yet.
table-cannot-deal = The table is not ready for a new round.

## Refusals: seats

table-not-seated = You have no seat at this table.
table-already-seated = You already have a seat at this table.
table-already-reserved = A seat is already kept for you. It is yours when this round ends.
table-private = This table is private. Ask one of its players for the invite.
table-old-invite = This invite no longer works, because the table has a new one. Ask one of its players for it.
table-match-only = Nobody chooses a seat in a match. Ask for a match instead.
table-tournament-only = This table is for the entrants who were seated at it, each in their own seat.
table-tournament-no-rematch = A tournament's table has no rematch.
table-match-decided = Everyone has left this match, so its order is final.
table-removed = The host removed you from this table. You need its new invite to sit down again.
table-too-long = This game has grown as long as a game can be, so nobody else can join.
table-too-many-people = { $most } people have sat at this table, which is as many as one game can keep track of.
table-no-such-seat = This table has seats 0 to { $last }.
table-seat-taken = Seat { $seat } is taken.
table-seat-given-up = Seat { $seat } has already been given up.
table-full = Every seat is taken.
table-full-for-now = Every seat is taken, but one opens when this round ends. You can reserve it.
table-host-seats-bots = Only the host can seat a bot.
table-host-removes = Only the host can remove someone else.
table-host-starts = Only the host can start the game.
table-host-closes = Only the host can close the game.
table-already-started = The round has already started.
table-too-few = { $game } needs at least { $least } players. Wait for more, or start with bots.
table-preset-needs-all = The cards were chosen for every seat, so none can be taken away.

## Refusals: hurrying and rematches

table-has-clock = This table has a clock, so nobody needs hurrying.
table-nobody-to-hurry = The table is not waiting for anyone else.
table-already-hurried = They have already been asked to hurry.
table-not-over = You can ask for a rematch once the game is over.
table-has-rematch = This game already has its rematch.

## Refusals: rules and chosen deals

deal-needs-hands = Each of the { $seats } seats needs a hand.
deal-repeats-card = { $card } is dealt { $copies } times.
unknown-style = { $game } has no style of that name.
