# Oriflamme's table
lines-oriflamme-slot = Slot { $slot }, { $name }: { $side ->
    [up] { $card }
    [down] { $card }, face down
   *[hidden] hidden card
    }{ $points ->
    [0] { "" }
    [one] , 1 point
   *[other] , { $points } points
    }{ $verdict ->
    [0] { "" }
   *[other] , with a Verdict
    }{ $covered ->
    [0] .
    [one] , over 1 card.
   *[other] , over { $covered } cards.
    }
lines-oriflamme-family = { $name }: { $influence } Influence.
lines-oriflamme-goal = Goal: have the most Influence after six rounds.
lines-oriflamme-laid = { $card } in slot { $slot }
lines-oriflamme-round = Round { $round } of { $rounds }.{ $round ->
    [1] { "" }
   *[other] { " " }Influence: { $scores }.
    }
lines-oriflamme-beside = beside { $card }.
lines-oriflamme-covering = covering { $card }{ $points ->
    [0] .
    [one] { " " }and 1 point.
   *[other] { " " }and { $points } points.
    }
lines-oriflamme-stakes = { $points ->
    [0] no point
    [one] 1 point
   *[other] { $points } points
    }{ $covered ->
    [0] .
    [one] , over 1 card.
   *[other] , over { $covered } cards.
    }

# Drapeau Noir's table
lines-drapeau-ship = { $name }, { $pirate }: { $hold ->
    [0] no Treasure card
    [one] 1 Treasure card
   *[other] { $hold } Treasure cards
    }, { $hand ->
    [0] no card
    [one] 1 card
   *[other] { $hand } cards
    } in hand, combat value { $combat }{ $count ->
    [0] .
   *[other] , with { $permanents }.
    }
lines-drapeau-score = { $name }: { $count ->
    [0] no Treasure card
    [one] 1 Treasure card
   *[other] { $count } Treasure cards
    }{ $best ->
    [0] .
   *[other] , best treasure { $best } of { $parts }.
    }
lines-drapeau-goal = Goal: collect the four parts of one treasure, then hold the Black Flag or beat its holder in a duel.
lines-drapeau-flag = { $holder } has the Black Flag, and { $next } gets it next.
lines-drapeau-pile = { $count ->
    [0] No card
    [one] 1 card
   *[other] { $count } cards
    } { $pile ->
    [adventure] in the Adventure pile.
    [discard] in the discards.
    [treasure] in the Treasure pile.
   *[island] on the island.
    }
lines-drapeau-hold = Hold: { $treasures }.
lines-drapeau-parts = { $treasure }, { $count ->
    [one] part
   *[other] parts
    } { $numbers }
lines-drapeau-hand = Hand: { $cards }.
lines-drapeau-treasure = { $name }: a treasure in { $parts } parts.
lines-drapeau-duel = { $attacker } attacks { $defender }{ $claim ->
    [higher] , who claims the higher card.
    [lower] , who claims the lower card.
   *[none] .
    }
lines-drapeau-attack = Attack { $total }: { $names }.
lines-drapeau-defence = Defence { $total }: { $names }.
lines-drapeau-laid = { $name } committed: { $cards }.
lines-drapeau-forgotten = Type hand to hear your cards again.
lines-drapeau-laid-card = { $side ->
    [up] { $card } turned
    [down] { $card }
   *[hidden] a hidden card
    }
lines-drapeau-fights = { $name } won { $duels ->
    [0] no duel
    [one] 1 duel
   *[other] { $duels } duels
    } and { $boardings ->
    [0] no boarding.
    [one] 1 boarding.
   *[other] { $boardings } boardings.
    }
lines-drapeau-island = { $count ->
    [one] 1 card.
   *[other] { $count } cards.
    }
lines-drapeau-target = { $hold ->
    [0] no Treasure card
    [one] 1 Treasure card
   *[other] { $hold } Treasure cards
    }{ $deed ->
    [board] , combat value { $combat }.
    [permanent] . On board: { $permanents }.
    [treasure] .
   *[other] , { $hand ->
        [0] no card
        [one] 1 card
       *[other] { $hand } cards
        } in hand.
    }
lines-drapeau-held = you hold { $count ->
    [0] none
   *[other] { $count }
    } of its parts.
lines-drapeau-loot = to loot { $name }, who has { $count ->
    [0] no Treasure card.
    [one] 1 Treasure card.
   *[other] { $count } Treasure cards.
    }
lines-drapeau-full = { $names } { $count ->
    [one] has
   *[other] have
    } enough cards for a treasure.
