match-too-busy = för många söker match just nu: försök igen
no-such-profile = det finns ingen sådan spelare
no-such-result = du har inget resultat i det här partiet
no-such-leaderboard = det finns en topplista för vart och ett av { $games }
feed-cursor-expired = posterna efter den här markören sparas inte längre: läs dina resultat och fråga sedan igen utan markör
feed-cursor-unknown = det här flödet har aldrig nått den markören: fråga igen utan markör
