# Questions
drapeau-ask-draw = { $name }, where do you draw?
drapeau-ask-draw-stalled = { $name }, you have no action this turn, but you still draw. From where?
drapeau-ask-act = { $name }, take an action.
drapeau-ask-act-again = { $name }, you have { $count ->
        [one] one more action
       *[other] { $count } more actions
    }.
drapeau-ask-act-complete = { $name }, your treasure is complete, and you hold the flag!
drapeau-ask-act-final = { $name }, your treasure is complete! One action, then the final duel.
drapeau-ask-play = Which special do you play?
drapeau-ask-lay = Which permanent do you lay on your ship?
drapeau-ask-duel = Whom do you challenge to a duel?
drapeau-ask-board = Which ship do you board?
drapeau-ask-aim = { $card }: against whom?
drapeau-ask-permanent = { $card }: which permanent?
drapeau-ask-because = { $source }: { $question }
drapeau-ask-after-full-hand = With { $count } cards in hand, you could not draw Adventure cards. { $question }
drapeau-ask-search = { $name }, which card do you take from the island?
drapeau-ask-take = { $name }, which card do you take from { $other }?
drapeau-ask-give = { $name }, which Treasure card do you give to { $other }?
drapeau-ask-sink = { $name }, which of { $other }'s Treasure cards goes into the sea?
drapeau-ask-jettison-overflow = { $name }, your hold is too full. Which card goes into the sea?
drapeau-ask-jettison-flight = { $name }, which card do you throw into the sea to get away?
drapeau-ask-jettison-thrown = { $name }, which card do you throw into the sea?
drapeau-ask-card-take = { $name }, which card do you take from { $other }'s hand?
drapeau-ask-card-give = { $name }, which card in your hand do you give to { $other }?
drapeau-ask-card-discard = { $name }, which card in your hand do you discard?
drapeau-ask-card-discard-seen = { $name }, which card does { $other } discard?
drapeau-ask-salvage = { $name }, which card do you take from the discards? Everyone will see it.
drapeau-ask-permanent-take = { $name }, which permanent do you take from { $other }?
drapeau-ask-permanent-give = { $name }, which of your permanents do you give to { $other }?
drapeau-ask-permanent-discard = { $name }, which of your permanents do you discard?
drapeau-ask-permanent-destroy = { $name }, which of { $other }'s permanents do you destroy?
drapeau-ask-permanent-overflow = { $name }, your ship has too many permanents. Which do you discard?
drapeau-ask-guard-special = { $name }, { $other } plays { $card } against you. Do you block it?
drapeau-ask-guard-duel = { $name }, { $other } challenges you to a duel. Do you block it?
drapeau-ask-guard-boarding = { $name }, { $other } is about to board you. Do you block it?
drapeau-ask-commit = { $name }, pick your card. You will guess whose is higher.
drapeau-ask-commit-defending = { $name }, pick your card. You win if { $other } guesses wrong.
drapeau-ask-claim = { $name }, what do you claim? You may lie.
drapeau-ask-call-higher = { $name }, is { $other }'s card really HIGHER?
drapeau-ask-call-lower = { $name }, is { $other }'s card really LOWER?
drapeau-ask-flight = { $name }, { $other } boards you! Fight or flee?
drapeau-ask-rally = { $name }, do you join a side?
drapeau-ask-muster = { $count ->
        [one] { $name }, commit a card face down, or none.
       *[other] { $name }, commit up to { $count } cards, in the order to turn them.
    }
drapeau-ask-muster-more = { $count ->
        [one] { $name }, commit one more card, or stop here.
       *[other] { $name }, commit up to { $count } more cards, or stop here.
    }
drapeau-ask-combat = { $name }, your side needs { $count } more. Do you turn a card?
drapeau-ask-loot = { $name }, what do you take from { $other }?

# Buttons
drapeau-do-draw-adventure = Adventure cards
drapeau-do-draw-treasure = Treasure pile
drapeau-do-draw-island = Search the island
drapeau-do-play = Play a special
drapeau-do-play-detail = { $first ->
        [0] Play a special for its effect.
       *[1] Play a special for its effect. It is then discarded.
    }
drapeau-do-lay = Lay a permanent
drapeau-do-lay-detail = { $first ->
        [0] Lay a permanent: your ship takes up to { $count }.
       *[1] Put a permanent on your ship, which takes up to { $count }. Its power lasts.
    }
drapeau-do-duel = Duel
drapeau-do-duel-detail = { $first ->
        [0] Bluff for a random Treasure card.
       *[1] One hidden card each: guess whose is higher. The winner takes a random Treasure card.
    }
drapeau-do-board = Board
drapeau-do-board-detail = { $first ->
        [0] Fight for the loot of your choice.
       *[1] A test of strength, which others may join. The winner chooses the loot.
    }
drapeau-do-pass = Pass
drapeau-do-pass-detail = Do nothing more this turn.
drapeau-do-pass-wins = Pass, and you win
drapeau-do-wins = { $label }: win
drapeau-do-claim-higher = Mine is higher
drapeau-do-claim-lower = Mine is lower
drapeau-do-call-true = True
drapeau-do-call-false = False
drapeau-do-fight = Fight
drapeau-do-flee = Flee
drapeau-do-join-attacker = Join { $attacker }
drapeau-do-join-defender = Join { $defender }
drapeau-do-abstain = Stay out
drapeau-do-ready = Stop here
drapeau-do-ready-none = Commit none
drapeau-do-flip = Turn { $medium ->
        [spoken] your { $number ->
            [1] first card
            [2] second card
            [3] third card
           *[other] card { $number }
        }
       *[screen] the { $number ->
            [1] 1st
            [2] 2nd
            [3] 3rd
           *[other] { $number }th
        } card
    }
drapeau-do-flip-seen = Turn { $card }
drapeau-do-keep = Turn none
drapeau-do-loot-treasure = A Treasure card
drapeau-do-loot-nothing = Nothing
drapeau-do-block = Block with { $card }
drapeau-do-allow = Let it happen
drapeau-cannot-play = You hold no special that can be played now.
drapeau-cannot-lay = You hold no permanent.
drapeau-cannot-duel = No other ship can be challenged: it must have a Treasure card.
drapeau-cannot-board = No other ship can be boarded: it must have something to loot.
drapeau-cannot-aim = No ship can be the target of this special now.
drapeau-cannot-reach = A power protects that ship: { $source }.

# Preparing cards
drapeau-ahead = { $count ->
        [one] Commit a card face down, or none.
       *[other] Commit up to { $count } cards, in the order to turn them.
    }
drapeau-ahead-more = After { $cards }, commit another card, or stop here.
drapeau-ahead-card = { $first ->
        [0] Adds { $worth } if you turn it.
       *[1] Adds { $worth } if you turn it; if not, it comes back to your hand.
    }
drapeau-ahead-enough = Your choice is played for you once the sides are known.
drapeau-ahead-later = See the sides first
drapeau-ahead-later-detail = The device comes back to you once the sides are known.

# What a move will do
drapeau-preview-adventure = { $count ->
        [one] Draw one Adventure card, to play or to fight with.
       *[other] Draw { $count } Adventure cards, to play or to fight with.
    }
drapeau-preview-treasure = { $count ->
        [one] Put the top Treasure card in your hold.
       *[other] Put the top { $count } Treasure cards in your hold.
    }
drapeau-preview-island = { $count ->
        [one] Take the one card on the island.
       *[other] Look in secret at the { $count } cards on the island, and take one.
    }
drapeau-preview-bonus = That includes a bonus: { $sources }.
drapeau-preview-pirate = You are { $pirate }: “{ $text }”
drapeau-preview-overflow = Full hold: you will throw { $count ->
        [one] a card
       *[other] { $count } cards
    } into the sea.
drapeau-preview-win = End your turn with the treasure and the flag: the game is yours.
drapeau-preview-wins = This leads to a sure win!
drapeau-preview-final = Go straight to the final duel against { $name }, for the game.
drapeau-preview-target = { $name } has { $goods }, and { $count ->
        [0] an empty hand
       *[other] { $count } in hand
    }.
drapeau-preview-duel = Win { $count ->
        [one] { $name }'s only Treasure card
       *[other] one of { $name }'s { $count } Treasure cards at random
    }, or lose one. { $name } has { $hand } in hand.
drapeau-preview-duel-chosen = Win { $count ->
        [one] { $name }'s only Treasure card
       *[other] your pick of { $name }'s { $count } Treasure cards
    }, or lose one at random. { $name } has { $hand } in hand.
drapeau-preview-power = { $when ->
        [you-win] Victory
        [you-lose] Defeat
       *[other] { $source }
    }: { $effect }.
drapeau-preview-their-power = { $source } ({ $name }): “{ $effect }”.
drapeau-preview-may-block = { $name } may block this with { $source }.
drapeau-preview-block = It does not happen, and you discard { $card }.
drapeau-preview-allow = You keep your permanent for later.
drapeau-preview-totals = Attack { $attack }, defence { $defence }, before cards.
drapeau-preview-joined = { $was } against { $against } becomes { $attack } against { $defence }, plus your card.
drapeau-preview-joined-same = Attack { $attack }, defence { $defence }, plus your card.
drapeau-preview-fight = The winner loots the loser.
drapeau-preview-per-ally = Each ally of { $other } gives { $name } { $amount }.
drapeau-preview-flee = Throw a Treasure card of your choice into the sea, and the boarding ends.
drapeau-preview-flee-free = The boarding ends, and you lose nothing, thanks to { $source }.
drapeau-preview-flee-once = The boarding ends. You discard { $source }, and keep all your Treasure cards.
drapeau-preview-join = Victory: loot a card from { $name }.
drapeau-preview-ally-unsafe = Beware: { $cards }.
drapeau-preview-hold-guarded = { $source } keeps allies out of that hold.
drapeau-preview-abstain = You risk nothing and gain nothing.
drapeau-preview-odds = Unseen cards, powers counted: { $lower } lower, { $equal } equal, { $higher } higher{ $reversals ->
        [0] {""}
        [one] ; 1 is a reversal
       *[other] ; { $reversals } are reversals
    }.
drapeau-preview-own-card = Your card: { $card }.
drapeau-preview-claim = { $name } will answer “true” or “false”. You win if that is wrong.
drapeau-preview-call-higher = You bet that yours is lower.
drapeau-preview-call-lower = You bet that yours is higher.
drapeau-preview-muster = All turned, your side has { $total }, against { $other } so far.
drapeau-preview-muster-none = Your side has { $total }; the other has { $other } so far.
drapeau-preview-flip-public = { $first ->
        [0] It counts for your side, and is discarded.
       *[1] It counts for your side, and is discarded. Your cards are in the order laid: peek to see them again.
    }
drapeau-preview-flip-ahead = { $card } takes your side ahead, { $total } against { $other }, and is discarded.
drapeau-preview-flip-behind = { $card } is not enough, { $total } against { $other }, and is discarded.
drapeau-preview-flip-tie = The attack wins ties.
drapeau-preview-keep-next = { $name } is asked next. Cards not turned come back to their hands.
drapeau-preview-keep-last = Your side loses. Cards not turned come back to their hands.
drapeau-preview-loot-captain = You look at { $name }'s hold, and take the card that you want.
drapeau-preview-loot-only = You take the only card in { $name }'s hold.
drapeau-preview-loot-ally = You take a random card from { $name }'s hold.
drapeau-preview-loot-nothing = You leave the loot where it is.
drapeau-preview-take = With { $card }, you would hold { $held } of this treasure's { $parts } parts.
drapeau-preview-give = Without { $card }, you would hold { $held ->
        [0] none
       *[other] { $held }
    } of this treasure's { $parts } parts.
drapeau-preview-jettison = { $card } washes up on the island. You would hold { $held ->
        [0] none
       *[other] { $held }
    } of this treasure's { $parts } parts.
drapeau-preview-sink = { $card } washes up on the island.
drapeau-preview-complete = That completes it!
drapeau-preview-swap = You then give a card back.
