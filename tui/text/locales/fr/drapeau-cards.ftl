drapeau-kind-crew = Équipage
drapeau-kind-permanent = Permanente
drapeau-kind-special = Spéciale
drapeau-kind-crew-text = Sans effet : seule sa valeur compte, en duel ou en abordage.
drapeau-part-name = { $treasure } { $part }
drapeau-pirate-combat = Combat { $count }.

# A card's text is one sentence for each of its traits.
drapeau-trait-none = Aucun pouvoir.
drapeau-trait-combat = +{ $count } dans tout abordage.
drapeau-trait-attack = +{ $count } quand vous abordez.
drapeau-trait-defence = +{ $count } quand on vous aborde.
drapeau-trait-support = +{ $count } quand vous ralliez un camp.
drapeau-trait-boarding_cards = { $count ->
        [one] Vous pouvez engager une carte de plus par abordage.
       *[other] Vous pouvez engager { $count } cartes de plus par abordage.
    }
drapeau-trait-no_flight = Un navire que vous abordez ne peut pas fuir.
drapeau-trait-wins_ties = Vous gagnez les duels à égalité, sauf si l'adversaire a aussi ce pouvoir.
drapeau-trait-draw = { $count ->
        [one] Une carte de plus quand vous choisissez la pioche Aventure.
       *[other] { $count } cartes de plus quand vous choisissez la pioche Aventure.
    }
drapeau-trait-dig = { $count ->
        [one] Une carte de plus quand vous choisissez la pioche Trésor.
       *[other] { $count } cartes de plus quand vous choisissez la pioche Trésor.
    }

drapeau-effect-see-holds = Regardez toutes les autres cales.
drapeau-effect-draw-three = Piochez trois cartes Aventure, quelle que soit la taille de votre main.
drapeau-effect-search-island = Fouillez l'île et prenez-y une carte Trésor.
drapeau-effect-seize-flag = Prenez le Drapeau noir.
drapeau-effect-sink-treasure = Une carte tirée au hasard dans une cale adverse tombe à la mer.
drapeau-effect-swap-treasure = Regardez une cale adverse, prenez-y une carte, puis donnez-en une de votre cale (ce peut être la même).
drapeau-effect-board-by-surprise = Abordez un navire, qui ne peut pas fuir.
drapeau-effect-destroy-permanent = Défaussez une permanente d'un autre navire.
drapeau-effect-steal-permanent = Prenez une permanente d'un autre navire, s'il reste de la place sur le vôtre.
