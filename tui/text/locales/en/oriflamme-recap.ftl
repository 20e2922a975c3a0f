# The routine of a round
oriflamme-recap-placed = Placed: { $items }.
oriflamme-recap-left = { $name } left
oriflamme-recap-right = { $name } right
oriflamme-recap-stack = { $name } on slot { $slot }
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
    [spoken] { $name } gains { $amount }
   *[screen] { $name } +{ $amount } ({ $card })
    }

# How a step's line opens and ends
oriflamme-recap-who = { $revealed ->
    [1] { $name } reveals the { $card } and
    *[0] { $actor }
    }
oriflamme-recap-end = { $changes ->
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

oriflamme-recap-reveals = { $name } reveals the { $card }{ oriflamme-recap-end }
oriflamme-recap-earns = { $actor } gains { $amount }.
oriflamme-recap-eliminates = { oriflamme-recap-who } eliminates { $victim }{ oriflamme-recap-end }
oriflamme-recap-itself = { $actor } eliminates itself{ oriflamme-recap-end }
oriflamme-recap-fells = { $actor } eliminates cards of { $victim }{ oriflamme-recap-end }
oriflamme-recap-replaces = { $actor } eliminates and replaces { $victim }{ oriflamme-recap-end }
oriflamme-recap-caught = { $actor } dies in { $victim }{ oriflamme-recap-end }
oriflamme-recap-springs = { $actor } sets off { $victim }{ oriflamme-recap-end }
oriflamme-recap-robs = { oriflamme-recap-who } robs { $victim }{ oriflamme-recap-end }
oriflamme-recap-drains = { oriflamme-recap-who } drains { $victim }{ oriflamme-recap-end }
oriflamme-recap-moves = { $actor } moves { $victim }{ oriflamme-recap-end }
oriflamme-recap-bribes = { $actor } takes over { $victim }{ oriflamme-recap-end }
oriflamme-recap-marks = { $actor } puts a Verdict on { $victim }'s card in slot { $slot }{ oriflamme-recap-end }
oriflamme-recap-twin = { $actor } brings in the Twin{ oriflamme-recap-end }
oriflamme-recap-first-twin = { $actor } brings his Twin, who earns and falls with him{ oriflamme-recap-end }
oriflamme-recap-reserves = { $actor } goes to the reserve{ $points ->
    [0] { "" }
    *[other] , to pay { $points } a round
    }{ oriflamme-recap-end }
oriflamme-recap-swaps = { $name } exchanges the { $card } for a hidden card{ oriflamme-recap-end }
oriflamme-recap-leaves = { $actor } is discarded{ oriflamme-recap-end }
