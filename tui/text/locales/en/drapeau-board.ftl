# The sea
drapeau-flag = Flag: { $holder }, then { $next }
drapeau-adventure = Adventure
drapeau-discard = Discards
drapeau-treasure = Treasure
drapeau-island = Island
drapeau-latest-discards = Latest discards
drapeau-hold = Hold
drapeau-holds = Holds
drapeau-hold-of = { $name }'s hold
drapeau-hand-of = { $name }'s hand
drapeau-no-cards = No card in hand
drapeau-complete = COMPLETE!
drapeau-shown-island = Island: { $cards }.
drapeau-every-ship = Every pirate:
drapeau-ship-bot = { $name } ({ $level })
drapeau-ship-hand = Hand { $count }
drapeau-ship-strength = { $length ->
        [long] Attack { $attack }, defence { $defence }
       *[short] Att { $attack } Def { $defence }
    }
drapeau-ship-permanents = { $count } perm.
drapeau-ship-stalled = No action
drapeau-could-win = { $when ->
        [now] COULD WIN THIS TURN
        [next] COULD WIN NEXT TURN
        [duel] Could win
       *[short] { $medium ->
            [spoken] Could win
           *[screen] ◆ COULD WIN
        }
    }

# A card in the gallery
drapeau-exhibit = { $kind } ×{ $copies }. { $text }

# Down the side of a card, in four letters at most
drapeau-spine-permanent = PERM
drapeau-spine-special = SPEC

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
drapeau-flag-banner = DUEL FOR THE BLACK FLAG
drapeau-black-flag = Black Flag
drapeau-wins-ties = wins ties
drapeau-says-higher = “My card is HIGHER than yours.”
drapeau-says-lower = “My card is LOWER than yours.”
drapeau-says-true = “TRUE!”
drapeau-says-false = “FALSE!”
drapeau-reversed = reversed
drapeau-reversals-unseen = Unseen cards that reverse the order: { $cards }.

# A boarding
drapeau-laid-order = { $number ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $number }th
    }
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
drapeau-at-stake = { $name } could lose { $cards }

# The results
drapeau-triumph = { $name } WINS!
drapeau-results-turns = { $count ->
        [one] The voyage took one turn.
       *[other] The voyage took { $count } turns.
    }
drapeau-results-won = Fights won:
drapeau-results-duels = Duels
drapeau-results-boardings = Boardings
