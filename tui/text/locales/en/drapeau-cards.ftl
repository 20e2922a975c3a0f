drapeau-kind-crew = Crew
drapeau-kind-permanent = Permanent
drapeau-kind-special = Special
drapeau-kind-crew-text = No effect: only its value counts, in a duel or a boarding.
drapeau-part-name = { $treasure } { $part }
drapeau-pirate-combat = Combat { $count }.

# A card's text is one sentence for each of its traits.
drapeau-trait-none = No power.
drapeau-trait-combat = +{ $count } in every boarding.
drapeau-trait-attack = +{ $count } when you board.
drapeau-trait-defence = +{ $count } when you are boarded.
drapeau-trait-support = +{ $count } when you join as an ally.
drapeau-trait-boarding_cards = { $count ->
        [one] You may commit one more card in a boarding.
       *[other] You may commit { $count } more cards in a boarding.
    }
drapeau-trait-no_flight = A ship that you board cannot flee.
drapeau-trait-wins_ties = You win tied duels, unless your opponent has this power too.
drapeau-trait-draw = { $count ->
        [one] One more card when you choose to draw Adventure cards.
       *[other] { $count } more cards when you choose to draw Adventure cards.
    }
drapeau-trait-dig = { $count ->
        [one] One more card when you draw from the Treasure pile.
       *[other] { $count } more cards when you draw from the Treasure pile.
    }

drapeau-effect-see-holds = Look at every other hold.
drapeau-effect-draw-three = Draw three Adventure cards, however many you hold.
drapeau-effect-search-island = Search the island and take one Treasure card.
drapeau-effect-seize-flag = Take the Black Flag.
drapeau-effect-sink-treasure = A random card from another pirate's hold goes into the sea.
drapeau-effect-swap-treasure = Look at another pirate's hold, take a card, then give one from your hold (it may be the same).
drapeau-effect-board-by-surprise = Board a pirate, who cannot flee.
drapeau-effect-destroy-permanent = Discard one of another pirate's permanents.
drapeau-effect-steal-permanent = Move one of another pirate's permanents to your ship, if you have room.
