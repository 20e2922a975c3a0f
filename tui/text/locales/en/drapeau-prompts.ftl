# Questions
drapeau-ask-draw = { $name }, start by drawing. From where?
drapeau-ask-draw-stalled = { $name }, you have no action this turn, but you still draw. From where?
drapeau-ask-act = { $name }, now take one action.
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
drapeau-ask-commit = { $name }, pick your duel card. You will then guess which card is higher.
drapeau-ask-commit-defending = { $name }, pick your duel card. You win if { $other } guesses wrong.
drapeau-ask-claim = { $name }, what do you claim about your card? You may lie.
drapeau-ask-call-higher = { $name }, is it true that { $other }'s card is HIGHER than yours?
drapeau-ask-call-lower = { $name }, is it true that { $other }'s card is LOWER than yours?
drapeau-ask-flight = { $name }, { $other } is boarding you! Fight or flee?
drapeau-ask-rally = { $name }, do you join a side?
drapeau-ask-muster = { $count ->
        [one] { $name }, pick a card in your hand to commit face down, or commit none.
       *[other] { $medium ->
            [spoken] { $name }, choose up to { $count } cards in your hand, one at a time, in the order to turn them.
           *[screen] { $name }, choose up to { $count } cards in your hand, in the order to turn them.
            }
    }
drapeau-ask-muster-more = { $count ->
        [one] { $name }, pick one more card in your hand, or stop here.
       *[other] { $name }, choose up to { $count } more cards in your hand, or stop here.
    }
drapeau-ask-combat = { $name }, your side needs { $count } more. Do you turn a card?
drapeau-ask-loot = { $name }, what do you take from { $other }?

# Buttons
drapeau-do-draw-adventure = Adventure cards
drapeau-do-draw-treasure = Treasure pile
drapeau-do-draw-island = Search the island
drapeau-do-play = Play a special
drapeau-do-play-detail = { $medium ->
    [spoken] Play a special for its effect. It is then discarded.
   *[screen] Play a special (marked !) for its effect. It is then discarded.
    }
drapeau-do-lay = Lay a permanent
drapeau-do-lay-detail = { $medium ->
    [spoken] Put a permanent on your ship, which has room for { $count }. Its power lasts.
   *[screen] Put a permanent (marked =) on your ship, which has room for { $count }. Its power lasts.
    }
drapeau-do-duel = Duel
drapeau-do-duel-detail = A bluff, with one hidden card each: you must guess whose is higher. The winner takes a random Treasure card from the loser.
drapeau-do-board = Board
drapeau-do-board-detail = A test of strength, which others may join. The winning captain chooses a Treasure card or a permanent of the loser's.
drapeau-do-pass = Pass
drapeau-do-pass-detail = Do nothing more this turn.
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
drapeau-do-flip = { $medium ->
    [spoken] Turn { $number }
   *[screen] Turn #{ $number }
    }{ $number ->
        [1] , laid first
        [2] , laid second
        [3] , laid third
       *[other] { "" }
    }
drapeau-do-flip-seen = { $medium ->
    [spoken] Turn { $number }: { $card }
   *[screen] Turn #{ $number }: { $card }
    }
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
        [one] Pick a card in your hand to commit face down, or commit none.
       *[other] { $medium ->
            [spoken] Choose up to { $count } cards in your hand, one at a time, in the order to turn them.
           *[screen] Choose up to { $count } cards in your hand, in the order to turn them.
            }
    }
drapeau-ahead-more = After { $cards }, pick one more card in your hand, or stop here.
drapeau-ahead-enough = Your choice is kept, and played for you once everyone has picked a side.
drapeau-ahead-kept = It is laid once the sides are known.
drapeau-ahead-later = See the sides first
drapeau-ahead-later-detail = You will pick your cards once everyone has picked a side: the device comes back to you.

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
drapeau-preview-pirate = { $medium ->
    [spoken] You are { $pirate }: “{ $text }” Type ship and a name to hear any pirate.
   *[screen] You are { $pirate }: “{ $text }” Tab reads any ship.
    }
drapeau-preview-overflow = { $count ->
        [one] Your hold takes { $limit } cards: one more, and you throw one into the sea.
       *[other] Your hold takes { $limit } cards: you will have to throw { $count } into the sea.
    }
drapeau-preview-win = Your treasure is complete and you hold the flag: pass, and you win.
drapeau-preview-final = Your treasure is complete: after this action comes the final duel against { $name }.
drapeau-preview-target = { $name } has { $count ->
        [0] no card
        [one] one card
       *[other] { $count } cards
    } in hand. On board: { $goods }.
drapeau-preview-may-block = { $name } may block this with { $source }.
drapeau-preview-block = It does not happen, and you discard { $card }.
drapeau-preview-allow = You keep your permanent for later.
drapeau-preview-totals = Attack { $attack }, defence { $defence }, before any card.
drapeau-preview-totals-joined = With you: attack { $attack }, defence { $defence }, before any card.
drapeau-total-with = { $total } (with { $powers })
drapeau-preview-stakes = Each winner takes one card. { $name } has { $theirs }; you have { $yours }.
drapeau-preview-per-ally = { $source }: each ally of { $other } gives { $name } { $amount }.
drapeau-preview-flee = You throw a Treasure card of your choice into the sea, and the boarding ends.
drapeau-preview-flee-free = The boarding ends, and you lose nothing, thanks to { $source }.
drapeau-preview-flee-once = The boarding ends. You discard { $source }, and keep all your Treasure cards.
drapeau-preview-join = If this side wins, you too take one card from { $name } ({ $goods }).
drapeau-preview-ally-safe = Allies are never looted.
drapeau-preview-ally-unsafe = Allies are never looted, but beware: { $cards }.
drapeau-preview-hold-guarded = { $source } keeps allies out of that hold.
drapeau-preview-abstain = You risk nothing and gain nothing.
drapeau-preview-odds = Of the cards that you cannot see, { $lower } would be lower, { $equal } equal and { $higher } higher.
drapeau-preview-odds-upset = Of the cards that you cannot see, { $lower } would be lower, { $equal } equal and { $higher } higher (by a power: { $cards }).
drapeau-preview-odds-reversed = After the reversal, { $lower } of the cards that you cannot see would count as lower, { $equal } equal and { $higher } higher.
drapeau-preview-own-card = Your card: { $card }.
drapeau-preview-claim = { $name } will answer “true” or “false”. You win if that answer is wrong.
drapeau-preview-call-higher = You bet that { $name }'s card is higher than yours.
drapeau-preview-call-lower = You bet that { $name }'s card is lower than yours.
drapeau-preview-commit = You commit { $card }, face down.
drapeau-preview-muster = With all your cards turned, your side would have { $total }, against { $other } so far.
drapeau-preview-muster-none = Your side has { $total }; the other has { $other } so far.
drapeau-preview-flip-public = It counts for your side, and is discarded. Your cards are numbered in the order laid: peek to see them again.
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
