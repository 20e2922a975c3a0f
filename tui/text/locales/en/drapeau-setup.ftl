drapeau-setup-deck = Deck
drapeau-setup-deck-builtin = built-in
drapeau-setup-deck-given = from --deck
drapeau-setup-deck-detail = To play with your own cards, edit the output of “etendard deck export” and save it as a .toml file in { $folder }
