drapeau-setup-deck = Deck
drapeau-setup-deck-given = from --deck
drapeau-setup-deck-high-seas = High Seas: bold pirates, and cards that can turn a fight round.
drapeau-setup-deck-basic = Basic: plain cards, with no tricks.
drapeau-setup-deck-own = Decks of your own (see “etendard deck”) go in { $folder }
