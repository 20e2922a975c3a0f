# The routine of a round
oriflamme-recap-placed = Placed: { $items }.
oriflamme-recap-left = { $name } left
oriflamme-recap-right = { $name } right
oriflamme-recap-stack = { $name } stacked
oriflamme-recap-stacks = { $name } stacks a card.
oriflamme-recap-waits = { $name } waits: { $points ->
    [one] 1 point
    *[other] { $points } points
    } on the card.
oriflamme-recap-waited = { $names } { $count ->
    [one] waits
    *[other] wait
    }{ $medium ->
    [spoken] .
   *[screen] : a point more on each card.
    }
oriflamme-recap-gained = { $medium ->
    [spoken] { $items }.
   *[screen] Gains: { $items }.
    }
oriflamme-recap-gain = { $medium ->
    [spoken] { $name } gains { $amount } ({ $card })
   *[screen] { $name } +{ $amount } ({ $card })
    }

# A step's line is its deed, then what it did to Influence.
oriflamme-recap-line = { $deed }{ $changes ->
    [0] .
    *[other] { $medium ->
        [spoken] : { $figures }.
       *[screen] { " " }({ $figures }).
        }
    }
oriflamme-recap-up = { $medium ->
    [spoken] { $name } gains { $amount }
   *[screen] { $name } +{ $amount }
    }
oriflamme-recap-down = { $medium ->
    [spoken] { $name } loses { $amount }
   *[screen] { $name } -{ $amount }
    }

oriflamme-recap-reveals = { $name } reveals the { $card }
oriflamme-recap-earns = { $actor } gains { $amount }
oriflamme-recap-eliminates = { $revealed ->
    [1] { $name } reveals the { $card } and
    *[0] { $actor }
    } eliminates { $victim }
oriflamme-recap-itself = { $actor } eliminates itself
oriflamme-recap-deserts = { $actor } eliminates { $victim }, then flees
oriflamme-recap-replaces = { $actor } eliminates and replaces { $victim }
oriflamme-recap-caught = { $actor } dies in { $victim }
oriflamme-recap-springs = { $actor } sets off { $victim }
oriflamme-recap-robs = { $revealed ->
    [1] { $name } reveals the { $card } and
    *[0] { $actor }
    } robs { $victim }
oriflamme-recap-drains = { $revealed ->
    [1] { $name } reveals the { $card } and
    *[0] { $actor }
    } drains { $victim }
oriflamme-recap-moves = { $actor } moves { $victim }
oriflamme-recap-copies = { $name } reveals the Shapeshifter, which copies the { $model }
oriflamme-recap-bribes = { $actor } takes over { $victim }
oriflamme-recap-marks = { $actor } puts a Verdict on a card of { $victim }'s
oriflamme-recap-gives = { $actor } puts { $points ->
    [one] a point
    *[other] { $points } points
    } on a card of { $victim }'s
oriflamme-recap-twin = { $actor } brings in the Twin
oriflamme-recap-first-twin = { $actor } brings his Twin, who earns and falls with him
oriflamme-recap-reserves = { $actor } goes to the reserve{ $points ->
    [0] { "" }
    *[other] , to pay { $points } a round
    }
oriflamme-recap-swaps = { $name } exchanges the { $card } for a hidden card
oriflamme-recap-leaves = { $actor } is discarded
