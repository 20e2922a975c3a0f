simulate-help =
    Have bots play each other, then print their win rates and a balance report. GAME is oriflamme or drapeau.
    Seats rotate from game to game. Ctrl+C prints the report on the games played so far.
simulate-option-players = A level for each seat, such as "hard,normal,normal". The levels are easy, normal, hard and random. Required.
simulate-option-games = How many games to play. Required.
simulate-option-jobs = How many processes play. By default, one for each core. The result does not depend on it.
simulate-option-records = Also write each game in this folder, as a record that replay can open.
simulate-option-json = Print the report as JSON.

simulate-progress = Playing
simulate-worker-lost = One of the simulation's processes stopped unexpectedly.
simulate-cannot-start = The system would not start { $jobs } processes. Try a smaller --jobs.

simulate-heading =
    { $games ->
        [one] { $game }: { $games } game, seed { $seed }
       *[other] { $game }: { $games } games, seed { $seed }
    }
simulate-with-deck = Deck: { $value }
simulate-interrupted = Interrupted after { $games } of { $asked } games.
simulate-speed = { $moves } moves in { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
simulate-unfinished =
    { $count ->
        [one] { $count } game went on too long and was stopped: nobody won it.
       *[other] { $count } games went on too long and were stopped: nobody won them.
    }
simulate-legend = Brackets give the 95% interval. { $high } and { $low } mark a row whose interval lies wholly above or below the fair share or the average. Luck alone marks about one row in twenty.

simulate-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
simulate-number = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
simulate-length = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
simulate-interval = ({ $low }–{ $high })
simulate-span = { $low } to { $high }
simulate-median = median { $median }
simulate-reference-wins = (fair share: { $value })
simulate-reference-compared = (average: { $value })
simulate-player = { $number }. { $level }

simulate-title-players = Win rate by player
simulate-title-order = Win rate by order of play
simulate-title-length = Mean length of a finished game
simulate-title-spread = Finished games by number of { $unit }
simulate-unit-moves = Moves

simulate-unit-oriflamme = Rounds
simulate-title-oriflamme-actions = Actions in a game
simulate-title-oriflamme-cards = Times each card is placed in a game
simulate-title-oriflamme-points = Influence that a card earns once placed
simulate-title-oriflamme-harm = Influence that a card costs rivals once placed
simulate-oriflamme-left = Place on the left
simulate-oriflamme-right = Place on the right
simulate-oriflamme-stack = Place on a stack
simulate-oriflamme-wait = Wait
simulate-oriflamme-reveal = Reveal
simulate-oriflamme-eliminate = Eliminate a card
simulate-oriflamme-steal = Steal Influence
simulate-oriflamme-copy = Copy an ability
simulate-oriflamme-move = Move a card
simulate-oriflamme-bribe = Bribe a character
simulate-oriflamme-replace = Replace a victim
simulate-oriflamme-activate = Activate a character
simulate-oriflamme-mark = Pass a Verdict
simulate-oriflamme-swap = Exchange a card
simulate-oriflamme-give = Put points on a card

simulate-unit-drapeau = Turns
simulate-title-drapeau-pirates = Win rate by pirate
simulate-title-drapeau-actions = Draws and actions in a game
simulate-title-drapeau-fights = Fights in a game
simulate-title-drapeau-cards = Times each card is laid or played in a game
simulate-title-drapeau-committed = Times each card is committed to a fight in a game
simulate-drapeau-draw-adventure = Draw Adventure cards
simulate-drapeau-draw-treasure = Draw a Treasure card
simulate-drapeau-draw-island = Search the island
simulate-drapeau-pass = Pass
simulate-drapeau-lay = Lay a permanent
simulate-drapeau-play = Play a special
simulate-drapeau-duel = Duel
simulate-drapeau-board = Board
simulate-drapeau-duel-won = Duels won by the attacker
simulate-drapeau-flight = Boardings fled
simulate-drapeau-combat = Boardings fought
simulate-drapeau-combat-won = Boardings won by the attacker
simulate-drapeau-ally = Allies rallied
simulate-drapeau-final = Final duels
simulate-drapeau-final-won = Final duels that end the game
simulate-drapeau-flag-duel = Duels for the flag
simulate-drapeau-duel-fought = Duels fought
simulate-title-drapeau-drama = How open the fights are (final duels aside)
simulate-drapeau-share-may-flee = Boardings: flight allowed
simulate-drapeau-share-card-turned = Combats: a card is turned
simulate-drapeau-share-combat-won = Combats: the attacker wins
simulate-drapeau-share-duel-won = Duels: the attacker wins
simulate-drapeau-share-duel-sure = Duels: attacker 90% sure
simulate-drapeau-share-join-attack = Rallies: join the attacker
simulate-drapeau-share-join-defence = Rallies: join the defender
simulate-drapeau-share-stay-out = Rallies: stay out
simulate-drapeau-share-join-hurts = Allies: joining hurts
simulate-drapeau-share-ally-turned = Allies: turn a card
simulate-drapeau-share-plain-fight = Fights: plain Duel or Board
simulate-drapeau-share-pass = Actions: a pass
simulate-drapeau-share-won-final = Wins: in a final duel
simulate-drapeau-share-won-flag-duel = Wins: flag won that turn
simulate-drapeau-share-won-seized = Wins: flag taken, no contest
simulate-title-drapeau-used = Games in which each card is laid or played
