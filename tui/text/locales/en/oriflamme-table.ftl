# The board
oriflamme-status-place = { $medium ->
    [spoken] Round { $round } of { $rounds }, Placement
   *[screen] Round { $round } of { $rounds } · Placement
    }
oriflamme-status-resolve = { $medium ->
    [spoken] Round { $round } of { $rounds }, Resolution
   *[screen] Round { $round } of { $rounds } · Resolution
    }
oriflamme-status-over = Game over
oriflamme-first = (starts)
oriflamme-leads = leads
oriflamme-wins = wins
oriflamme-in-reserve = In reserve:
oriflamme-crib = Cards in play
oriflamme-bot = bot
oriflamme-empty-line = The Influence Line is empty.
oriflamme-hand = Your hand
oriflamme-aside = Set aside: { $cards }
oriflamme-out = Out of the game:
oriflamme-shown = Hand: { $hand }. Set aside: { $aside }.
oriflamme-none = none
oriflamme-hidden = a hidden card
oriflamme-face-down = hidden
oriflamme-verdict = Verdict
oriflamme-under = { $count } under
oriflamme-on = on { $what }
oriflamme-bribed = bribed

# Inspecting
oriflamme-explained = { $card }: { $text }
oriflamme-gist = { $card }: { $gist }.
oriflamme-owned = { $id ->
    [hidden] { $name }'s hidden card
    *[other] { $name }'s { $card }
    }
oriflamme-subject = { $name }'s { $card }
oriflamme-yours = your { $card }
oriflamme-slot = Slot { $slot }, { $name }: { $side ->
    [up] face up
    [known] face down, known to all
    *[down] face down
    }{ $points ->
    [0] .
    [one] , with 1 point on it.
    *[other] , with { $points } points on it.
    }
oriflamme-bears-verdict = It bears a Verdict.
oriflamme-covered-points = { $medium ->
    [spoken] { $count ->
        [one] { $card } with 1 point
       *[other] { $card } with { $count } points
        }
   *[screen] { $card } ●{ $count }
    }
oriflamme-with-verdict = { $card } (Verdict)
oriflamme-bribed-from = { $medium ->
    [spoken] Bribed from { $name }.
    *[screen] Bribed from { $name } (the second letter).
    }
oriflamme-resting = It does not play this round.
oriflamme-covers = Underneath: { $cards }.
oriflamme-could-be = It could be: { $cards }.
oriflamme-family = { $name }: { $influence } Influence. Cards in hand: { $hand }; in the Line: { $line }. Out of the game: { $out }.
oriflamme-reserve-deal = In reserve: a Deal that pays { $points } a round.
oriflamme-reserve-infiltration = In reserve: an Infiltration.
oriflamme-twin-waits = The Twin is waiting.
oriflamme-memory = What each family can still have, in hand, face down or set aside:
oriflamme-memory-with = { $cards }. { $facts }
oriflamme-memory-known = { $card } hidden in slot { $slot }.
oriflamme-memory-in-hand = In hand for certain: { $cards }.
oriflamme-memory-not-aside = In hand or face down: { $cards }.
oriflamme-cards-characters = Characters: once revealed, they act every round.
oriflamme-cards-intrigues = Intrigues: they act when revealed.

# Questions
oriflamme-ask-card = { $medium ->
    [spoken] { $name }, which card do you place?
    *[screen] { $name }, which card do you place?{ $round ->
    [1] { " " }Choose with ← →
    *[other] { "" }
    }
    }
oriflamme-ask-where-first = Place your { $card } face down to start the Line?
oriflamme-ask-where-ends = Your { $card }: at which end of the Line?
oriflamme-ask-where-any = Your { $card }: at an end of the Line, or on one of your cards?
oriflamme-ask-decide = { $name }, your { $id ->
    [hidden] card
    *[other] { $card }
    } in slot { $slot }: wait or reveal?
oriflamme-ask-under-verdict = { $name }, your { $id ->
    [hidden] card
    *[other] { $card }
    } in slot { $slot } bears a Verdict: wait or reveal?
oriflamme-ask-strike = { $name }, which card does your { $card } eliminate?
oriflamme-ask-spy = { $name }, which neighbour does your { $card } rob?
oriflamme-ask-shapeshifter = { $name }, which neighbour does your { $card } copy?
oriflamme-ask-bribery = { $name }, which character do you bribe?
oriflamme-ask-twin = { $name }, where does your Twin go?
oriflamme-ask-plot = { $name }, { $started ->
    [0] which character does your Plot use first?
    *[other] spend a Plot point ({ $points } left) on a character, or stop?
    }
oriflamme-ask-empress = { $name }, which hidden card gets a point from your { $card }?
oriflamme-ask-judge = { $name }, your { $card } passes a Verdict or carries one out: on which card?
oriflamme-ask-diplomat = { $name }, does your { $card } gain 1, or cash in and leave?
oriflamme-ask-informer = { $name }, does your { $card } gain, or change places with a card in hand?
oriflamme-ask-exchange = Which card goes face down in its place?
oriflamme-ask-shift = { $name }, which card does your Royal Decree move?
oriflamme-ask-shift-where = Where does { $target } go?
oriflamme-wait = Wait
oriflamme-reveal = Reveal
oriflamme-gain-informer = Gain
oriflamme-gain-judge = Gain 1
oriflamme-gain-diplomat = Gain 1
oriflamme-cash-diplomat = Cash in
oriflamme-cash-plot = Take the rest
oriflamme-exchange = Exchange
oriflamme-exchange-detail = Take this card back in hand, and put another in its place, face down. That one does not play until the next round.
oriflamme-exchange-private = You choose it behind the curtain.
oriflamme-label-wins = { $label }, and you win
oriflamme-label-slot = { $medium ->
    [spoken] { $card } in slot { $slot }
   *[screen] Slot { $slot }: { $card }
    }
oriflamme-label-mark = Verdict on { $slot }: { $card }
oriflamme-label-give = { $medium ->
    [spoken] Give to { $card } in slot { $slot }
    *[screen] Gain 1, give to slot { $slot }
    }
oriflamme-label-activate = { $medium ->
    [spoken] { $card } in slot { $slot }
    *[screen] Use slot { $slot }
    }
oriflamme-label-target = Eliminate { $slot }: { $card }
oriflamme-label-onto = On slot { $slot }
oriflamme-label-left = Left end
oriflamme-label-right = Right end
oriflamme-label-between = { $medium ->
    [spoken] After slot { $before }
    *[screen] Between { $before } and { $after }
    }

# Previews
oriflamme-preview-wins = This wins the game! { $detail }
oriflamme-preview-first = Once everyone has placed a card, they play from left to right.
oriflamme-preview-left = At the left end, beside { $neighbour }: it plays early.
oriflamme-preview-right = At the right end, beside { $neighbour }: it plays late.
oriflamme-preview-reach = { $medium ->
    [spoken] { "" }
    *[screen] ┌─┐ marks what it can reach.
    }
oriflamme-preview-twin-left = At the left end, beside { $neighbour }. { $rounds_left ->
    [0] Its slot is passed, so it will not act.
   *[other] It acts from the next round.
    }
oriflamme-preview-twin-right = At the right end, beside { $neighbour }. It still acts this round.
oriflamme-preview-own-neighbour = Careful: its only neighbour would be of your own family.
oriflamme-preview-schemer-stack = Careful: beside a stack, a revealed Schemer is discarded.
oriflamme-preview-stack = { $first ->
    [1] On top of your { $card }, which is safe while covered, but neither acts nor waits.
    *[0] It covers your { $card }, which stops playing.
    }{ $points ->
    [0] { "" }
    [one] { " " }That card keeps its point.
    *[other] { " " }That card keeps its { $points } points.
    }
oriflamme-preview-wait = It stays hidden, with { $points ->
    [one] { $points } point
    *[other] { $points } points
    }{ $first ->
    [1] { " " }to collect when it is revealed.
    *[0] .
    }
oriflamme-preview-wait-snare = The trap stays set, with { $points ->
    [one] { $points } point
    *[other] { $points } points
    } as mere bait.
oriflamme-preview-wait-last = Last round: waiting earns nothing, and points left on a card are lost.
oriflamme-preview-wait-verdict = A Judge can eliminate it.
oriflamme-preview-reveal-public = { $points ->
    [0] It turns over and acts; it has no point yet.
    *[other] It acts, and { $name } takes its { $points ->
    [one] point
    *[other] { $points } points
    }, { $unless ->
    [ambush] unless it is an Ambush
    *[other] unless the card says otherwise
    }.
    }
oriflamme-preview-pays = { $amount ->
    [0] No points to take now.
    *[other] You gain { $amount } now.
    }
oriflamme-preview-idle = It has nothing to act on.
oriflamme-preview-copy-heir = It copies the Heir under its own name: only another face-up Shapeshifter stops it from paying.
oriflamme-preview-must-strike-own = Careful: it will have to strike your own family!
oriflamme-preview-spy-own = It has only your own family to rob.
oriflamme-preview-bribery-own = It has only your own family to bribe.
oriflamme-preview-steal-taken = You take { $amount } Influence from { $victim }.
oriflamme-preview-steal-own = This is your own family: nothing changes.
oriflamme-preview-steal-broke = { $victim } has no Influence: nothing changes.
oriflamme-preview-strike-other = Eliminates { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] ; its point is lost.
    *[other] ; its { $lost } points are lost.
    }
oriflamme-preview-strike-own = Eliminates your own card (+{ $amount }){ $lost ->
    [0] .
    [one] ; its point is lost.
    *[other] ; its { $lost } points are lost.
    }
oriflamme-preview-strike-itself = Your card eliminates itself (+{ $amount }).
oriflamme-preview-strike-many = Eliminates { $target } (+{ $amount }).
oriflamme-preview-if-ambush = { $first ->
    [1] If it is an Ambush, { $name } gains { $amount } and your { $card } is discarded.
    *[0] If it is an Ambush, { $name } gains { $amount }.
    }
oriflamme-preview-if-trap = { $first ->
    [1] If it is a Trap, { $name } takes { $amount } from you and your { $card } is discarded.
    *[0] If it is a Trap, { $name } takes { $amount } from you.
    }
oriflamme-preview-if-extortion = If it is an Extortion, { $name } gains { $amount } and your hidden cards lose a point.
oriflamme-preview-if-snares = Beware of slot { $slot }: { $cards }?
oriflamme-preview-if-deserter = A character pays 1 more.
oriflamme-preview-if-cutthroat = Visible rival cards of the same name fall too, and then each pays 1.
oriflamme-preview-if-aside = If your { $card } is set aside, it takes the slot.
oriflamme-preview-replace = Your { $card } takes the slot.
oriflamme-preview-falls-too = With it falls { $target }.
oriflamme-preview-drain = It costs { $victim } 1.
oriflamme-preview-drain-own = It costs you 1.
oriflamme-preview-leaves-schemer = Careful: it is beside a stack, and will be discarded!
oriflamme-preview-leaves-deserter = Your { $card } is then discarded.
oriflamme-preview-leaves-diplomat = Your { $card } is discarded.
oriflamme-preview-bribe = You take over { $target }.
oriflamme-preview-bribe-own = This is your own card: nothing changes.
oriflamme-preview-give = You put { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } on { $target }.
oriflamme-preview-mark = You put a Verdict on { $target }.
oriflamme-preview-rebellion-idle = With no point on it, it is only shown to everyone.
oriflamme-preview-keeps-plot = You have { $points ->
    [one] { $points } point
    *[other] { $points } points
    } to spend or take.
oriflamme-preview-keeps-deal = It will pay { $points } a round, and at the end.
oriflamme-preview-activation-cost = It costs the Plot a point.
oriflamme-preview-ambush = You gain { $amount } more, and your { $card } goes too.
oriflamme-preview-shift-left = To the left end of the Line.
oriflamme-preview-shift-right = To the right end of the Line.
oriflamme-preview-shift-between = Between slots { $before } and { $after }.
oriflamme-preview-shift-onto = On top of slot { $slot }.
oriflamme-preview-second-step = It will act again this round.
oriflamme-preview-no-step = It will not act this round.
oriflamme-preview-total = { $medium ->
    [spoken] { $name } goes from { $was } to { $now }
    *[screen] { $name } { $was }→{ $now }
    }
oriflamme-preview-totals = { $totals }.
oriflamme-preview-peek = { $medium ->
    [spoken] Type hand to recall it.
    *[screen] Press p to peek at it.
    }
oriflamme-preview-instead = Revealing now pays { $amount }.
oriflamme-preview-instead-idle = Revealed, it would have nothing to act on.
oriflamme-preview-move = Moves { $target }{ $points ->
    [0] .
    [one] , with its point.
    *[other] , with its { $points } points.
    }

# Results
oriflamme-results-winner = { $count ->
    [one] { $names } wins with { $influence } Influence
    *[other] { $names } share the win with { $influence } Influence
    }
oriflamme-results-tie = A tie goes to the family with most cards in the Line: { $counts }.
oriflamme-results-shared = Cards in the Line do not break the tie: { $counts }.
oriflamme-results-start = Start
oriflamme-results-reveals = Reveals
oriflamme-results-abilities = Abilities
oriflamme-results-eliminations = Kills
oriflamme-results-ambushes = Ambush
oriflamme-results-snares = Traps
oriflamme-results-stolen = Stole
oriflamme-results-lost = Lost
oriflamme-results-total = Total
oriflamme-results-left = Left*
oriflamme-results-left-note = { "*" } Points left on cards do not count.
oriflamme-results-chart = Influence after each round
oriflamme-results-round = Round { $round }
oriflamme-score-gained = By card: { $cards }.
oriflamme-score-nothing = No card brought anything.
oriflamme-score-lost = Lost to: { $cards }.

