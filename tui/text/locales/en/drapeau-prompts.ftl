# Questions
drapeau-ask-draw = { $name }, first draw. From where?
drapeau-ask-act = { $name }, now take one action.
drapeau-ask-play = Which special do you play?
drapeau-ask-lay = Which permanent do you lay on your ship?
drapeau-ask-duel = Whom do you challenge to a duel?
drapeau-ask-board = Which ship do you board?
drapeau-ask-aim = { $card }: against whom?
drapeau-ask-permanent = { $card }: which permanent?
drapeau-ask-search = { $name }, which card do you take from the island?
drapeau-ask-take = { $name }, which card do you take from { $other }?
drapeau-ask-give = { $name }, which card of your hold do you give to { $other }?
drapeau-ask-jettison-overflow = { $name }, your hold is too full. Which card goes into the sea?
drapeau-ask-jettison-flight = { $name }, which card do you throw into the sea to get away?
drapeau-ask-commit = { $name }, which card do you commit to the duel? Only its value counts.
drapeau-ask-claim = { $name }, what do you claim about your card? You may lie.
drapeau-ask-call-higher = { $name }, is it true that { $other }'s card is HIGHER than yours?
drapeau-ask-call-lower = { $name }, is it true that { $other }'s card is LOWER than yours?
drapeau-ask-flight = { $name }, { $other } is boarding you! Fight or flee?
drapeau-ask-rally = { $name }, do you join a side?
drapeau-ask-muster = { $count ->
    [one] { $name }, pick a card of your hand to commit face down.
   *[other] { $name }, commit up to { $count } cards, in the order that you will turn them.
    }
drapeau-ask-muster-more = { $name }, commit another card? You may add { $count }.
drapeau-ask-combat = { $name }, your side needs { $count } more. Do you turn a card?
drapeau-ask-loot = { $name }, what do you take from { $other }?

# Buttons
drapeau-do-draw-adventure = Adventure cards
drapeau-do-draw-treasure = Treasure pile
drapeau-do-draw-island = Search the island
drapeau-do-play = Play a special
drapeau-do-play-detail = Play a card marked ! for its effect. It is then discarded.
drapeau-do-lay = Lay a permanent
drapeau-do-lay-detail = Put a card marked = on your ship, which has room for three. Its power lasts.
drapeau-do-duel = Duel
drapeau-do-duel-detail = A bluff with one card each. The winner takes a random Treasure card from the loser.
drapeau-do-board = Board
drapeau-do-board-detail = A battle of totals, which others may join. The winning captain chooses a Treasure card or a permanent of the loser's.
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
drapeau-do-ready = No more cards
drapeau-do-ready-none = No card
drapeau-do-flip = Turn #{ $number }
drapeau-do-keep = Keep hidden
drapeau-do-loot-treasure = A Treasure card
drapeau-do-loot-nothing = Nothing
drapeau-cannot-play = You hold no special that can be played now.
drapeau-cannot-lay = You hold no permanent.
drapeau-cannot-duel = No other ship has a Treasure card.
drapeau-cannot-board = No other ship has anything to loot.
drapeau-cannot-aim = No ship can be the target of this special now.

# Preparing cards
drapeau-ahead = { $count ->
    [one] Pick a card of your hand. It will be laid face down when your turn comes.
   *[other] Pick up to { $count } cards of your hand, in the order that you will turn them.
    }
drapeau-ahead-more = Which card do you lay after { $cards }?
drapeau-ahead-enough = Your choice is kept, and played for you once everyone has picked a side.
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
drapeau-preview-overflow = { $count ->
        [one] A hold takes { $limit }: gaining a card means throwing one into the sea.
       *[other] A hold takes { $limit }: you will have to throw { $count } cards into the sea.
    }
drapeau-preview-win = Your treasure is complete and you hold the flag: keep it through this action, and you win.
drapeau-preview-final = Your treasure is complete: after this action comes the final duel against { $name }.
drapeau-preview-sink-treasure = { $count ->
        [one] { $name }'s only Treasure card goes into the sea.
       *[other] One of { $name }'s { $count } Treasure cards, at random, goes into the sea.
    }
drapeau-preview-swap-treasure = { $count ->
        [one] You take { $name }'s only Treasure card, then give one back.
       *[other] You see { $name }'s { $count } Treasure cards, take one, then give one back.
    }
drapeau-preview-totals = Attack { $attack }, defence { $defence }, before any card.
drapeau-preview-board = Others may join, and the losing captain is looted.
drapeau-preview-fight = Others may join. If you lose, the winners loot you; if you win, you loot the attacker.
drapeau-preview-flee = You throw a Treasure card of your choice into the sea, and the boarding ends.
drapeau-preview-join = If this side wins, you may loot { $name } too. An ally is never looted.
drapeau-preview-abstain = You risk nothing and gain nothing.
drapeau-preview-odds = Of the cards that you cannot see, { $lower } are lower, { $equal } equal and { $higher } higher.
drapeau-preview-own-card = Your card: { $card }.
drapeau-preview-claim = You win if { $name } then calls your claim wrongly.
drapeau-preview-call-higher = You win if { $name }'s card is higher than yours.
drapeau-preview-call-lower = You win if { $name }'s card is lower than yours.
drapeau-preview-muster = Turning all that you commit would give your side { $total }; the other has { $other } so far.
drapeau-preview-muster-none = Your side has { $total }; the other has { $other } so far.
drapeau-preview-flip-public = Its value is added to your side, and it is discarded. Cards are numbered in the order laid; “p” lets you see yours.
drapeau-preview-flip-ahead = { $card } takes your side ahead, { $total } against { $other }, and is discarded.
drapeau-preview-flip-behind = { $card } leaves your side behind, { $total } against { $other }, and is discarded.
drapeau-preview-keep-next = { $name } is asked next. Cards not turned come back to their hands.
drapeau-preview-keep-last = Your side loses. Cards not turned come back to their hands.
drapeau-preview-loot-captain = You look at { $name }'s hold, and take the card that you want.
drapeau-preview-loot-ally = You take a random card from { $name }'s hold.
drapeau-preview-loot-nothing = You leave the loot where it is.
drapeau-preview-take = { $card }: this treasure would be at { $held }/{ $parts }.
drapeau-preview-give = Give { $card }: this treasure goes down to { $held }/{ $parts }.
drapeau-preview-jettison = { $card } washes up on the island: this treasure goes down to { $held }/{ $parts }.
drapeau-preview-complete = That completes it!
drapeau-preview-swap = You then give a card back.
