# The board
oriflamme-status-place = Round { $round } of { $rounds } · Placement
oriflamme-status-resolve = Round { $round } of { $rounds } · Resolution
oriflamme-status-over = Game over
oriflamme-first = (1st)
oriflamme-empty-line = The Influence Line is empty.
oriflamme-hand = Your hand
oriflamme-aside = Set aside: { $cards }
oriflamme-out = Out of the game:
oriflamme-shown = Hand: { $hand }. Set aside: { $aside }.
oriflamme-none = none
oriflamme-hidden = a hidden card

# Names on narrow cards: in two rows, then in two letters
oriflamme-broken-shapeshifter = Shape- shifter
oriflamme-broken-assassination = Assassi- nation
oriflamme-broken-decree = Royal Decree
oriflamme-broken-conspiracy = Conspi- racy
oriflamme-broken-ambush = Am- bush
oriflamme-broken-soldier = Sol- dier
oriflamme-broken-heir = Heir
oriflamme-broken-lord = Lord
oriflamme-initials-archer = Ar
oriflamme-initials-soldier = So
oriflamme-initials-spy = Sp
oriflamme-initials-heir = He
oriflamme-initials-lord = Lo
oriflamme-initials-shapeshifter = Sh
oriflamme-initials-assassination = As
oriflamme-initials-decree = De
oriflamme-initials-conspiracy = Co
oriflamme-initials-ambush = Am

# Inspecting
oriflamme-explained = { $card }: { $text }
oriflamme-owned = { $id ->
    [hidden] { $name }'s hidden card
    *[other] { $name }'s { $card }
    }
oriflamme-yours = your { $card }
oriflamme-slot = Slot { $slot }, { $name }: { $side ->
    [up] face up
    *[down] face down
    }{ $points ->
    [0] .
    [one] , with 1 point on it.
    *[other] , with { $points } points on it.
    }
oriflamme-covers = Underneath: { $cards }.
oriflamme-could-be = It could be: { $cards }.
oriflamme-family = { $name }: { $influence } Influence. Cards in hand: { $hand }; in the Line: { $line }. Out of the game: { $out }.
oriflamme-memory = What each family can still have, in hand, face down or set aside:

# Questions
oriflamme-ask-card = { $name }, which card do you place? Choose with ← →
oriflamme-ask-where-first = Place your { $card } face down to start the Line?
oriflamme-ask-where-ends = Your { $card }: at which end of the Line?
oriflamme-ask-where-any = Your { $card }: at an end of the Line, or on one of your cards?
oriflamme-ask-decide = { $name }, your { $id ->
    [hidden] card
    *[other] { $card }
    } in slot { $slot }: wait or reveal?
oriflamme-ask-strike = { $name }, which card does your { $card } eliminate?
oriflamme-ask-steal = { $name }, which neighbour does your { $card } rob?
oriflamme-ask-copy = { $name }, which neighbour does your { $card } copy?
oriflamme-ask-shift = { $name }, which card does your Royal Decree move?
oriflamme-ask-shift-where = Where does { $target } go?
oriflamme-wait = Wait
oriflamme-reveal = Reveal
oriflamme-label-slot = Slot { $slot }: { $card }
oriflamme-label-onto = On slot { $slot }
oriflamme-label-left = Left end
oriflamme-label-right = Right end
oriflamme-label-between = Between { $before } and { $after }

# Previews
oriflamme-preview-first = The Line resolves from left to right, once everyone has placed a card.
oriflamme-preview-left = At the left end, beside { $neighbour }. The Line resolves from the left, so it acts early.
oriflamme-preview-right = At the right end, beside { $neighbour }. The Line resolves from the left, so it acts late.
oriflamme-preview-own-neighbour = Careful: its only neighbour would be of your own family.
oriflamme-preview-stack = On top of your { $card }, which is safe while covered, but neither acts nor waits.{ $points ->
    [0] { "" }
    [one] { " " }It keeps its point.
    *[other] { " " }It keeps its { $points } points.
    }
oriflamme-preview-wait = The card stays hidden and gets a point, making { $points }. Points on a card are only won by revealing it.
oriflamme-preview-wait-ambush = The trap stays set. It gets a point like any card, as bait: an Ambush never pays the points on it.
oriflamme-preview-wait-last = Last round: waiting earns nothing. Points left on a card at the end do not count.
oriflamme-preview-reveal-public = The card turns over and acts{ $points ->
    [0] ; there is no point on it yet.
    [one] ; its point goes to { $name }, unless it is an Ambush.
    *[other] ; its { $points } points go to { $name }, unless it is an Ambush.
    } Forgotten which card it is? Press p.
oriflamme-preview-pays = { $amount ->
    [0] No points to take now.
    *[other] You gain { $amount } now.
    }
oriflamme-preview-idle = It has nothing to act on.
oriflamme-preview-must-strike-own = Careful: it will have to strike your own family!
oriflamme-preview-spy-own = It has only your own family to rob.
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
oriflamme-preview-if-ambush = If it is an Ambush, { $name } gains { $amount } and your { $card } is discarded.
oriflamme-preview-ambush = You gain { $amount } more, and your { $card } goes too.
oriflamme-preview-shift-left = To the left end of the Line.
oriflamme-preview-shift-right = To the right end of the Line.
oriflamme-preview-shift-between = Between slots { $before } and { $after }.
oriflamme-preview-shift-onto = On top of slot { $slot }.
oriflamme-preview-second-step = It will act again this round.
oriflamme-preview-no-step = It will not act this round.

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
oriflamme-results-stolen = Stole
oriflamme-results-lost = Lost
oriflamme-results-total = Total
oriflamme-results-left = Left*
oriflamme-results-left-note = { "*" } Points left on cards do not count.
oriflamme-results-chart = Influence after each round
oriflamme-results-round = Round { $round }
