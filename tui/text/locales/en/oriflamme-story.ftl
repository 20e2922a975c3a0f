oriflamme-tell-round = Round { $round } of { $rounds }: { $name } places first.
oriflamme-tell-resolution = The cards now play, from left to right.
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
oriflamme-tell-twin-left = { $name } places the Twin at the left end.
oriflamme-tell-twin-right = { $name } places the Twin at the right end.
oriflamme-tell-twin-stack = { $name } stacks the Twin on slot { $slot }.
oriflamme-tell-first-twin = { $placed } He gains 1 a round, like the Prince; if one is eliminated, both go.
oriflamme-tell-wait = { $name } waits: { $points ->
    [one] 1 point
    *[other] { $points } points
    } on the card in slot { $slot }.
oriflamme-tell-reveal = { $name } reveals the { $card }{ $points ->
    [0] .
    [one] { " " }and takes the point on it (+1).
    *[other] { " " }and takes the points on it (+{ $points }).
    }
oriflamme-tell-reveal-lost = { $name } reveals the { $card }, which never pays the points on it ({ $points } lost).
oriflamme-tell-reveal-plot = { $name } reveals the Plot, with { $points ->
    [one] { $points } point
    *[other] { $points } points
    } to spend or to take.
oriflamme-tell-reveal-deal = { $name } reveals the Deal, which keeps its { $points ->
    [one] { $points } point
    *[other] { $points } points
    }.
oriflamme-tell-reveal-rebellion = { $name } reveals the Rebellion, which spends a point{ $points ->
    [0] .
    *[other] ; the rest is taken (+{ $points }).
    }
oriflamme-tell-pay-heir = { $actor } is the only one face up (+{ $amount }).
oriflamme-tell-unpaid-heir = { $actor } gains nothing: another { $card } is face up.
oriflamme-tell-pay-lord = { $actor } gains { $amount }{ $amount ->
    [one] .
    *[other] , with its family beside it.
    }
oriflamme-tell-pay-conspiracy = { $name }'s Conspiracy pays its points a second time (+{ $amount }).
oriflamme-tell-unpaid-conspiracy = { $name }'s Conspiracy had no points to double.
oriflamme-tell-pay-ambush = { $name }'s Ambush caught nobody (+{ $amount }).
oriflamme-tell-pay-trap = { $actor } caught nobody (+{ $amount }).
oriflamme-tell-pay-extortion = { $actor } caught nobody (+{ $amount }).
oriflamme-tell-pay-queen = { $actor } gains { $amount }.
oriflamme-tell-pay-prince = { $actor } gains { $amount }.
oriflamme-tell-pay-twin = { $actor } gains { $amount }.
oriflamme-tell-pay-empress = { $actor } gains { $amount }.
oriflamme-tell-pay-judge = { $actor } gains { $amount }.
oriflamme-tell-pay-diplomat = { $actor } gains { $amount }.
oriflamme-tell-pay-schemer = { $actor } has no stack beside it (+{ $amount }).
oriflamme-tell-pay-fanatic = { $actor } { $amount ->
    [one] gains 1: the family shows another card.
    *[other] is the family's only card showing (+{ $amount }).
    }
oriflamme-tell-pay-informer = { $actor } gains as many points as lie on the hidden rival cards beside it (+{ $amount }).
oriflamme-tell-unpaid-informer = { $actor } gains nothing: no hidden rival beside it has a point.
oriflamme-tell-copy = { $name }'s Shapeshifter copies the { $card } in slot { $target }.
oriflamme-tell-steal-taken = { $actor } takes { $amount } Influence from { $victim }.
oriflamme-tell-steal-own = { $actor } robs its own family: nothing changes.
oriflamme-tell-steal-broke = { $actor } finds that { $victim } has nothing to take.
oriflamme-tell-drain-taken = { $actor } costs { $victim } { $amount } Influence.
oriflamme-tell-drain-broke = { $actor } finds that { $victim } has nothing to lose.
oriflamme-tell-strike-other = { $actor } eliminates { $victim } (+{ $amount }){ $lost ->
    [0] .
    [one] ; the point on it is lost.
    *[other] ; the { $lost } points on it are lost.
    }
oriflamme-tell-strike-ambush = { $victim }'s card is an Ambush! { $actor } has struck it (+{ $amount }).
oriflamme-tell-strike-trap = { $victim }'s card is a Trap! { $actor } has struck it (+{ $amount }).
oriflamme-tell-strike-extortion = { $victim }'s card is an Extortion! { $actor } has struck it (+{ $amount }).
oriflamme-tell-strike-own = { $actor } eliminates its own family's { $victim } (+{ $amount }){ $lost ->
    [0] .
    [one] ; the point on it is lost.
    *[other] ; the { $lost } points on it are lost.
    }
oriflamme-tell-strike-itself = { $actor }{ $id ->
    [archer] , at an end of the Line, shoots
    *[other] { " " }eliminates
    } itself (+{ $amount }).
oriflamme-tell-reward-queen = A Queen is worth more: { $name } gains another { $amount }.
oriflamme-tell-reward-deserter = The victim was a character: { $name } gains another { $amount }.
oriflamme-tell-reward-infiltration = The victim was face down: the Infiltration pays { $name } another { $amount }.
oriflamme-tell-ambush = The Ambush strikes back: { $name } gains { $amount }.
oriflamme-tell-ambush-own = Sprung by its own family, the Ambush pays { $name } only { $amount }.
oriflamme-tell-trap = The Trap snaps shut: { $name } takes { $amount } from { $attacker }.
oriflamme-tell-extortion = The Extortion is paid: { $name } gains { $amount } for { $attacker }'s cards in the Line{ $stripped ->
    [0] .
    [one] , and a hidden one loses a point.
    *[other] , and { $stripped } hidden ones lose a point.
    }
oriflamme-tell-shift = { $name }'s Royal Decree moves { $moved }, from slot { $origin }.
oriflamme-tell-idle = { $actor } has nothing to act on.
oriflamme-tell-discard = { $actor } is discarded.
oriflamme-tell-discard-plot = { $actor } is discarded, and sets the family's characters to work.
oriflamme-tell-fall-ambush = Caught in the Ambush, { $actor } is discarded.
oriflamme-tell-fall-trap = Caught in the Trap, { $actor } is discarded.
oriflamme-tell-fall-prince = { $actor } falls with the Prince, and is discarded.
oriflamme-tell-fall-twin = { $actor } falls with the Twin, and is discarded.
oriflamme-tell-fall-schemer = { $actor } stands beside a stack, and is discarded.
oriflamme-tell-fall-deserter = { $actor } has no face-up character beside it, and is discarded.
oriflamme-tell-fall-diplomat = { $actor } retires, and is discarded.
oriflamme-tell-give = { $actor } puts { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } on { $owner }'s card in slot { $target }.
oriflamme-tell-give-own = { $actor } puts { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } on the family's card in slot { $target }.
oriflamme-tell-mark = { $actor } puts a Verdict on { $owner }'s card in slot { $target }.
oriflamme-tell-bribe = { $medium ->
    [spoken] { $name } bribes { $victim }, which changes family.
   *[screen] { $name } bribes { $victim }, which changes family: its old letter stays under the new one.
    }
oriflamme-tell-bribe-own = { $name } bribes a card of the family: nothing changes.
oriflamme-tell-replace-aside = { $actor }, which was set aside, takes the victim's place.
oriflamme-tell-replace-out = { $actor } comes back into the game, in the victim's place.
oriflamme-tell-swap = { $name } takes the { $card } back in hand, and puts a hidden card in its place.
oriflamme-tell-swap-seen = { $name } takes the { $card } back in hand, and puts the { $other } in its place, face down.
oriflamme-tell-hide = { $actor } turns face down again.
oriflamme-tell-reserve-deal = { $actor } goes to the reserve{ $points ->
    [0] , with no point to pay.
    *[other] : it will pay { $points } as each round opens, and at the end.
    }
oriflamme-tell-reserve-infiltration = { $actor } goes to the reserve: eliminating a hidden card now pays more.
oriflamme-tell-activate = { $name }'s Plot makes the { $card } in slot { $slot } act.
oriflamme-tell-activate-paid = { $name }'s Plot spends a point ({ $left } left) to make the { $card } in slot { $slot } act.
oriflamme-tell-collect-unspent = { $name } takes what the Plot has not spent (+{ $amount }).
oriflamme-tell-collect-unused = { $name } has no character for the Plot to use{ $amount ->
    [0] .
    *[other] , and takes its points (+{ $amount }).
    }
oriflamme-tell-collect-cashed = { $name } takes the points on the { $card } (+{ $amount }).
oriflamme-tell-collect-income = { $actor } pays { $amount ->
    [0] nothing: the family has no card in the Line.
    *[other] { $amount } as the round opens.
    }
oriflamme-tell-collect-closed = The game is ending: { $name } takes the points on the Deal (+{ $amount }).
