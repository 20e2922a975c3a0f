oriflamme-tell-round = Round { $round } of { $rounds }: { $name } places first.
oriflamme-tell-resolution = The Line resolves, from left to right.
oriflamme-tell-end = The game is over: { $names } { $count ->
    [one] wins
    *[other] share the win
    }!
oriflamme-tell-place-left = { $name } places { $id ->
    [hidden] a card
    *[other] the { $card }
    } at the left end.
oriflamme-tell-place-right = { $name } places { $id ->
    [hidden] a card
    *[other] the { $card }
    } at the right end.
oriflamme-tell-place-stack = { $name } stacks { $id ->
    [hidden] a card
    *[other] the { $card }
    } on slot { $slot }.
oriflamme-tell-wait = { $name } waits: { $points ->
    [one] 1 point
    *[other] { $points } points
    } on the card in slot { $slot }.
oriflamme-tell-reveal = { $name } reveals the { $card }{ $points ->
    [0] .
    [one] { " " }and takes the point on it (+1).
    *[other] { " " }and takes the points on it (+{ $points }).
    }
oriflamme-tell-reveal-ambush = { $name } reveals the Ambush, which never pays the points on it ({ $points } lost).
oriflamme-tell-pay-heir = { $name }'s { $card } is the only one face up (+{ $amount }).
oriflamme-tell-unpaid-heir = { $name }'s { $card } gains nothing: another { $card } is face up.
oriflamme-tell-pay-lord = { $name }'s { $card } gains 1{ $amount ->
    [one] { "" }
    *[other] , and 1 for each card of the family beside it
    } (+{ $amount }).
oriflamme-tell-pay-conspiracy = { $name }'s Conspiracy pays its points a second time (+{ $amount }).
oriflamme-tell-unpaid-conspiracy = { $name }'s Conspiracy had no points to double.
oriflamme-tell-pay-ambush = { $name }'s Ambush caught nobody (+{ $amount }).
oriflamme-tell-copy = { $name }'s Shapeshifter copies the { $card } in slot { $target }.
oriflamme-tell-steal-taken = { $name }'s { $card } takes { $amount } Influence from { $victim }.
oriflamme-tell-steal-own = { $name }'s { $card } robs its own family: nothing changes.
oriflamme-tell-steal-broke = { $name }'s { $card } finds that { $victim } has nothing to take.
oriflamme-tell-strike-other = { $name }'s { $card } eliminates { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] ; the point on it is lost.
    *[other] ; the { $lost } points on it are lost.
    }
oriflamme-tell-strike-own = { $name }'s { $card } eliminates its own family's { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] ; the point on it is lost.
    *[other] ; the { $lost } points on it are lost.
    }
oriflamme-tell-strike-itself = { $name }'s { $card }, at an end of the Line, shoots itself (+{ $amount }).
oriflamme-tell-ambush = It was an Ambush! { $name } gains { $amount }.
oriflamme-tell-ambush-own = Sprung by its own family, the Ambush pays { $name } only { $amount }.
oriflamme-tell-shift = { $name }'s Royal Decree moves { $target }, from slot { $origin }.
oriflamme-tell-idle = { $name }'s { $card } has nothing to act on.
oriflamme-tell-discard = { $name }'s { $card } has done its work, and is discarded.
oriflamme-tell-fall = Caught in the Ambush, { $name }'s { $card } is discarded.
