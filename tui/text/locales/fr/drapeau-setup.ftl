drapeau-setup-deck = Paquet
drapeau-setup-deck-given = celui de --deck
drapeau-setup-deck-high-seas = Haute Mer : des pirates hauts en couleur, des cartes qui renversent un combat.
drapeau-setup-deck-basic = De base : des cartes toutes simples, sans ruses.
drapeau-setup-deck-own = Vos propres paquets (voir « etendard deck ») vont dans { $folder }
