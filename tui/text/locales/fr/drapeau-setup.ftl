drapeau-setup-deck = Paquet
drapeau-setup-deck-builtin = fourni
drapeau-setup-deck-given = celui de --deck
drapeau-setup-deck-detail = Pour jouer avec vos cartes, modifiez ce qu'affiche « etendard deck export » et enregistrez-le en .toml dans { $folder }
