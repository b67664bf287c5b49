match-too-busy = for mange leter etter kamp akkurat nå: prøv igjen
no-such-profile = det finnes ingen slik spiller
no-such-result = du har ikke noe resultat i dette spillet
no-such-leaderboard = det finnes en toppliste for hvert av { $games }
feed-cursor-expired = postene etter denne markøren er ikke lagret lenger: les resultatene dine, og spør så igjen uten markør
feed-cursor-unknown = denne strømmen har aldri nådd den markøren: spør igjen uten markør
