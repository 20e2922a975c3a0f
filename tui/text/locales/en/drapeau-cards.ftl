drapeau-kind-crew = Crew
drapeau-kind-permanent = Permanent
drapeau-kind-special = Special
drapeau-kind-crew-text = No effect: only its value counts, in a duel or a boarding.
drapeau-kind-permanent-text = No power.
drapeau-kind-special-text = No effect.
drapeau-no-power = No power.
drapeau-all-cards = All the Adventure cards
drapeau-part-name = { $medium ->
    [spoken] { $treasure } (part { $part })
   *[screen] { $treasure } { $part }
    }
drapeau-pirate-text = Attack { $attack }, defence { $defence }{ $support ->
        [0] {""}
       *[other] , { $support } as an ally
    }. { $power }
drapeau-every-pirate = Every pirate: “{ $text }”
drapeau-every-pirate-named = { $name }, for every pirate: “{ $text }”
drapeau-unnamed = Shared rule
drapeau-namesake = { $name } no. { $number }
drapeau-exact-text = { $own } (Exact rule: { $built })
drapeau-plus = +{ $count }
drapeau-minus = -{ $count }

# A card's text is one sentence for each of its powers. The first letter of each is made a capital.

## When an effect happens. $effect is one of the clauses below.
drapeau-when-played = { $effect }.
drapeau-when-then = Then { $effect }.
drapeau-when-laid = When you lay it, { $effect }.
drapeau-when-each-turn = Each turn, after your draw, { $effect }.
drapeau-when-you-pass = When you pass, { $effect }.
drapeau-when-you-attack = When you { $fight ->
       *[any] start a fight
        [duel] start a duel
        [boarding] board
    }, { $effect }.
drapeau-when-you-are-attacked = When you are { $fight ->
       *[any] attacked
        [duel] challenged to a duel
        [boarding] boarded
    }, { $effect }.
drapeau-when-you-flee = When you flee, { $effect }.
drapeau-when-enemy-flees = When a rival flees from you, { $effect }.
drapeau-when-you-stay-out = When you stay out of a boarding, { $effect }.
drapeau-when-you-win = When you win { $fight }, { $effect }.
drapeau-when-you-lose = When you lose { $fight }, { $effect }.
drapeau-when-turned = If turned in { $fight }, { $effect } afterwards.
drapeau-when-you-win-turned = If you turn it and win { $fight }, { $effect }.
drapeau-when-you-lose-turned = If you turn it and lose { $fight }, { $effect }.

## What happens. With "-own", it happens to the card's player. With "-seen", they look at the cards and pick.
drapeau-effect-draw = { $who } draws { $cards }
drapeau-effect-draw-own = draw { $cards }
drapeau-effect-salvage-card = { $who } takes { $cards } from the discards
drapeau-effect-salvage-card-own = take { $cards } from the discards
drapeau-effect-salvage-treasure = { $who } searches the island and takes { $cards }
drapeau-effect-salvage-treasure-own = search the island and take { $cards }
drapeau-effect-take = take { $cards } { $from }
drapeau-effect-take-given = { $who } chooses { $cards } to give you
drapeau-effect-take-seen = look at { $whose } { $what ->
        [treasure] hold
       *[card] hand
    } and take { $count ->
        [one] a card
       *[other] { $count } cards
    }
drapeau-effect-give = give { $cards } { $to }
drapeau-effect-discard = { $who } discards { $cards }
drapeau-effect-discard-own = discard { $cards }
drapeau-effect-discard-seen = look at { $whose } hand and discard { $count ->
        [one] a card
       *[other] { $count } cards
    } from it
drapeau-effect-destroy = destroy { $count ->
        [one] one
       *[other] { $count }
    } of { $whose } permanents
drapeau-effect-throw = { $who } throws { $cards } of their choice into the sea
drapeau-effect-throw-own = throw { $cards } into the sea
drapeau-effect-sink = { $who } loses { $cards } overboard
drapeau-effect-sink-own = you lose { $cards } overboard
drapeau-effect-sink-seen = look at { $whose } hold and throw { $count ->
        [one] a card
       *[other] { $count } cards
    } from it into the sea
drapeau-effect-swap = look at { $whose } { $what ->
        [treasure] hold
       *[card] hand
    }, take a card, then give them one{ $count ->
        [one] {""}
       *[other] , { $count } times over
    }
drapeau-effect-look = look at { $whose } { $what ->
        [treasure] hold
       *[card] hand
    }
drapeau-effect-pass-left = every pirate passes { $cards } to the left
drapeau-effect-pass-right = every pirate passes { $cards } to the right
drapeau-effect-stall = { $who } loses their next action
drapeau-effect-stall-own = you lose your next action
drapeau-effect-seize-flag = take the Black Flag
drapeau-effect-look-island = look at the island
drapeau-effect-act-again = take { $count ->
        [one] another action
       *[other] { $count } more actions
    }
drapeau-effect-duel-flag = duel the Black Flag: if you win, take the flag
drapeau-effect-duel = challenge { $whom } to a duel
drapeau-effect-duel-prize = challenge { $whom } to a duel: if you win, you choose your prize
drapeau-effect-board = board { $whom }
drapeau-effect-board-by-surprise = board { $whom }, who cannot flee

## $cards
drapeau-cards-card = { $count ->
        [one] an Adventure card
       *[other] { $count } Adventure cards
    }
drapeau-cards-card-random = { $count ->
        [one] a random Adventure card
       *[other] { $count } random Adventure cards
    }
drapeau-cards-treasure = { $count ->
        [one] a Treasure card
       *[other] { $count } Treasure cards
    }
drapeau-cards-treasure-random = { $count ->
        [one] a random Treasure card
       *[other] { $count } random Treasure cards
    }
drapeau-cards-permanent = { $count ->
        [one] a permanent
       *[other] { $count } permanents
    }

## $who, $whom, $whose, $from and $to. All are singular.
drapeau-who = { $who ->
       *[a-pirate] a rival
        [that-pirate] that rival
        [flag] the Black Flag
        [last-flag] its last holder
        [left] the next player
        [right] the previous player
        [others] each rival
        [everyone] every pirate
        [enemy] the enemy
        [fleeing] whoever flees from you
        [enemy-allies] each opposing ally
    }
drapeau-whom = { $who ->
       *[a-pirate] a rival
        [that-pirate] that rival
        [flag] the Black Flag
        [last-flag] its last holder
        [left] the next player
        [right] the previous player
        [others] each rival
        [everyone] every pirate
        [enemy] the enemy
        [enemy-allies] each opposing ally
    }
drapeau-whose = { $who ->
       *[a-pirate] a rival's
        [that-pirate] that rival's
        [flag] the Black Flag's
        [last-flag] its last holder's
        [left] the next player's
        [right] the previous player's
        [others] each rival's
        [everyone] every pirate's
        [enemy] the enemy's
        [fleeing] a fleeing enemy's
        [enemy-allies] each opposing ally's
    }
drapeau-from = { $who ->
       *[a-pirate] from a rival
        [that-pirate] from that rival
        [flag] from the Black Flag
        [last-flag] from its last holder
        [left] from the next player
        [right] from the previous player
        [others] from each rival
        [everyone] from every pirate
        [enemy] from the enemy
        [fleeing] from whoever flees from you
        [enemy-allies] from each opposing ally
    }
drapeau-to = { $who ->
       *[a-pirate] to a rival
        [that-pirate] to that rival
        [flag] to the Black Flag
        [last-flag] to its last holder
        [left] to the next player
        [right] to the previous player
        [others] to each rival
        [everyone] to every pirate
        [enemy] to the enemy
        [fleeing] to whoever flees from you
        [enemy-allies] to each opposing ally
    }

## Numbers in a fight: a ship's, then a card's own. $amount has a sign, and $count has none.
drapeau-bonus-ship = { $amount } { $where }.
drapeau-bonus-ship-per = { $where }, { $amount } { $per }.
drapeau-bonus-enemy = { $amount } to the enemy { $where }.
drapeau-bonus-enemy-per = { $where }, { $amount } to the enemy { $per }.
drapeau-bonus-more = Worth { $count } more { $where }.
drapeau-bonus-more-per = { $where }, worth { $count } more { $per }.
drapeau-bonus-less = Worth { $count } less { $where }.
drapeau-bonus-less-per = { $where }, worth { $count } less { $per }.
drapeau-bonus-worth = Worth { $count } { $where }.
drapeau-bonus-worth-per = { $where }, worth { $count } { $per }.
drapeau-bonus-copy = { $where }, worth as much as the enemy's best turned card.
drapeau-bonus-then = Then { $amount }.
drapeau-per-ally = for each ally on your side
drapeau-per-enemy-ally = per ally on the other side
drapeau-per-treasure = for each card in your hold
drapeau-per-enemy-treasure = for each card in the enemy's hold
drapeau-per-permanent = for each of your permanents
drapeau-per-enemy-permanent = for each of the enemy's permanents

## $where
drapeau-where-any = { $role ->
       *[any] in every fight
        [attacker] when you start a fight
        [defender] when you are attacked
    }
drapeau-where-duel = { $role ->
       *[any] in duels
        [attacker] when attacking in duels
        [defender] when defending in duels
    }
drapeau-where-boarding = { $role ->
       *[any] in boardings
        [attacker] when you board
        [defender] when you are boarded
        [captain] as a captain
        [ally] when you join as an ally
        [attacking-side] on a boarding's attacking side
        [defending-side] on a boarding's defending side
    }

## $fight
drapeau-a-any = a fight
drapeau-a-duel = a duel
drapeau-a-boarding = a boarding
drapeau-fight-any = { $fight }
drapeau-fight-attacker = { $fight } as the attacker
drapeau-fight-defender = { $fight } as the defender
drapeau-fight-captain = { $fight } as a captain
drapeau-fight-ally = { $fight } as an ally
drapeau-fight-attacking-side = { $fight } on the attacking side
drapeau-fight-defending-side = { $fight } on the defending side

## Tricks
drapeau-trick-send-back = When turned in { $fight }, it sends { $count ->
        [one] a face-down enemy card
       *[other] { $count } face-down enemy cards
    } back to hand.
drapeau-trick-cancel = When turned in { $fight }, it cancels the enemy's { $count ->
        [one] best turned card
       *[other] { $count } best turned cards
    }.
drapeau-trick-reverse = { $where }, the lower card counts as the higher.

## Guards
drapeau-guard-special = No special can be aimed at you.
drapeau-guard-special-once = Discard this permanent to cancel a special aimed at you.
drapeau-guard-duel = Nobody can challenge you, except in the final duel.
drapeau-guard-duel-once = Discard this permanent to refuse a duel, except the final one.
drapeau-guard-boarding = Nobody can board you.
drapeau-guard-boarding-once = Discard this permanent to cancel a boarding of your ship.
drapeau-guard-flight-loss = You flee without losing a Treasure card.
drapeau-guard-flight-loss-once = When you flee, you lose this permanent instead of a Treasure card.
drapeau-guard-ally-loot = Your enemy's allies cannot loot your hold.

## Perks
drapeau-perk-boarding_cards = { $count ->
        [one] You may commit one more card in a boarding.
       *[other] You may commit { $count } more cards in a boarding.
    }
drapeau-perk-no_flight = A ship that you board cannot flee.
drapeau-perk-wins_ties = You win tied duels.
drapeau-perk-draw = { $count ->
        [one] One more card when you choose to draw Adventure cards.
       *[other] { $count } more cards when you choose to draw Adventure cards.
    }
drapeau-perk-dig = { $count ->
        [one] One more card when you choose to draw from the Treasure pile.
       *[other] { $count } more cards when you choose to draw from the Treasure pile.
    }
drapeau-perk-hold = Your hold takes { $count } cards.
drapeau-perk-permanents = { $count ->
        [one] Your ship has room for one permanent.
       *[other] Your ship has room for { $count } permanents.
    }

## A power in a few words, for two rows of 12 cells.
drapeau-brief-when = { $when ->
       *[played] { $effect }
        [laid] laid: { $effect }
        [each-turn] each turn: { $effect }
        [you-pass] pass: { $effect }
        [you-flee] flee: { $effect }
        [enemy-flees] foe flees: { $effect }
        [you-stay-out] stay out: { $effect }
        [you-attack] attack: { $effect }
        [you-are-attacked] attacked: { $effect }
        [you-win] win: { $effect }
        [you-lose] lose: { $effect }
    }
drapeau-brief-draw = { $whose ->
       *[own] {""}
        [one] rival{" "}
        [all] all{" "}
    }+{ $count } { $things }
drapeau-brief-discard = { $whose ->
       *[own] {""}
        [one] rival{" "}
        [all] all{" "}
    }-{ $count } { $things }
drapeau-brief-things = { $what ->
       *[card] { $count ->
            [one] card
           *[other] cards
        }
        [treasure] { $count ->
            [one] part
           *[other] parts
        }
        [permanent] { $count ->
            [one] permanent
           *[other] permanents
        }
    }
drapeau-brief-salvage = { $what ->
       *[card] take a discard
        [treasure] search isle
    }
drapeau-brief-take = steal { $count } { $things }
drapeau-brief-give = give { $count } { $things }
drapeau-brief-swap = swap { $count } { $things }
drapeau-brief-look = see { $what ->
       *[card] a hand
        [island] the island
        [treasure] { $whose ->
            [all] all holds
           *[one] a hold
        }
    }
drapeau-brief-pass-left = all pass { $count } { $things }
drapeau-brief-pass-right = all pass { $count } { $things }
drapeau-brief-stall = { $whose ->
        [own] lose an action
       *[one] rival loses an action
    }
drapeau-brief-seize-flag = take the flag
drapeau-brief-act-again = { $count ->
        [one] act again
       *[other] { $count } more actions
    }
drapeau-brief-duel = duel
drapeau-brief-duel-prize = duel, pick the prize
drapeau-brief-duel-flag = duel for the flag
drapeau-brief-board = board
drapeau-brief-board-by-surprise = board, no escape
drapeau-brief-copy = copies best enemy card
drapeau-brief-bonus = { $amount } { $kind ->
       *[any] in fights
        [duel] in duels
        [boarding] in boardings
        [attacker] in attack
        [attacking-side] in attack
        [defender] in defence
        [defending-side] in defence
        [captain] as captain
        [ally] as an ally
    }
drapeau-brief-enemy = { $amount } to the enemy
drapeau-brief-per = { $amount } per { $kind ->
       *[ally] ally
        [enemy-ally] enemy ally
        [treasure] part held
        [enemy-treasure] enemy part
        [permanent] permanent
        [enemy-permanent] enemy permanent
    }
drapeau-brief-send-back = sends a card back
drapeau-brief-cancel = cancels best card
drapeau-brief-reverse = reverses a duel
drapeau-brief-guard = { $threat ->
       *[special] blocks { $once ->
            [1] a special
           *[0] specials
        }
        [duel] blocks { $once ->
            [1] a duel
           *[0] duels
        }
        [boarding] blocks { $once ->
            [1] a boarding
           *[0] boardings
        }
        [flight-loss] { $once ->
            [1] one free escape
           *[0] flee for free
        }
        [ally-loot] allies can't loot
    }
drapeau-brief-perk = { $perk ->
       *[boarding_cards] commits { $count } more
        [no_flight] prey cannot flee
        [wins_ties] wins tied duels
        [draw] draws { $count } more
        [dig] digs { $count } more
        [hold] hold of { $count }
        [permanents] room for { $count }
    }
