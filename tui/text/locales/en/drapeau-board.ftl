# The sea
drapeau-column-pirate = Pirate
drapeau-column-combat = Combat
drapeau-column-hand = Hand
drapeau-column-hold = Hold
drapeau-column-permanents = Permanents
drapeau-flag = Flag: { $holder }, then { $next }
drapeau-adventure = Adventure
drapeau-discard = Discards
drapeau-treasure = Treasure
drapeau-island = Island
drapeau-hold = Hold
drapeau-hand = Hand
drapeau-hold-of = { $letter }'s hold
drapeau-shown-island = Island: { $cards }.
drapeau-ship-bot = { $name } ({ $level })
drapeau-ship-combat = Combat { $count }
drapeau-ship-hand = Hand { $count }
drapeau-ship-short = Cbt { $combat } Hand { $hand }
drapeau-ship-stalled = No action
drapeau-hand-of = { $letter }'s hand

# One word of each treasure's name, for a narrow hold
drapeau-short-gold = Gold
drapeau-short-crown = Crown
drapeau-short-pearl = Pearl
drapeau-short-idol = Idol
drapeau-short-ruby = Ruby
drapeau-short-cross = Cross
drapeau-short-mask = Mask

# A duel
drapeau-attacker = ATTACKER
drapeau-defender = DEFENDER
drapeau-final-banner = FINAL DUEL: { $treasure }
drapeau-black-flag = Black Flag
drapeau-wins-ties = wins ties
drapeau-says-higher = “My card is HIGHER than yours.”
drapeau-says-lower = “My card is LOWER than yours.”
drapeau-says-true = “TRUE!”
drapeau-says-false = “FALSE!”
drapeau-reversed = reversed

# A boarding
drapeau-stage-flight = Flight
drapeau-stage-rally = Rally
drapeau-stage-cards = Cards
drapeau-stage-combat = Combat
drapeau-stage-loot = Loot
drapeau-side-attack = ATTACK
drapeau-side-defence = DEFENCE
drapeau-total-ahead = { $side } { $total }, ahead
drapeau-total-behind = { $side } { $total }, behind
drapeau-total-won = { $side } { $total }, WON
drapeau-total-lost = { $side } { $total }, lost
drapeau-total-tie = { $side } { $total }, wins ties
drapeau-undecided = Yet to choose: { $names }
drapeau-stayed-out = Staying out: { $names }
drapeau-at-stake = at stake

# The results
drapeau-results-turns = { $count ->
        [one] The voyage took one turn.
       *[other] The voyage took { $count } turns.
    }
drapeau-results-won = Fights won:
drapeau-results-duels = Duels
drapeau-results-boardings = Boardings
