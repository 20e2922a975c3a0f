simulate-help =
    Fait jouer des robots entre eux, puis affiche leurs taux de victoire et un rapport d'équilibre. JEU vaut oriflamme ou drapeau.
    Les places tournent d'une partie à l'autre. Ctrl+C affiche le rapport des parties déjà jouées.
simulate-option-players = Un niveau par place, par exemple "hard,normal,normal". Les niveaux sont easy, normal, hard et random. Obligatoire.
simulate-option-games = Le nombre de parties à jouer. Obligatoire.
simulate-option-jobs = Le nombre de processus qui jouent. Par défaut, un par cœur. Le résultat n'en dépend pas.
simulate-option-records = Enregistrer aussi chaque partie dans ce dossier, pour la revoir avec replay.
simulate-option-json = Afficher le rapport en JSON.

simulate-progress = Parties
simulate-worker-lost = L'un des processus de la simulation s'est arrêté de façon inattendue.
simulate-cannot-start = Le système a refusé de lancer { $jobs } processus. Essayez une valeur plus petite pour --jobs.

simulate-heading =
    { $games ->
        [one] { $game } : { $games } partie, graine { $seed }
       *[other] { $game } : { $games } parties, graine { $seed }
    }
simulate-with-deck = Paquet : { $value }
simulate-interrupted =
    { $games ->
        [one] Simulation interrompue après { $games } partie sur { $asked }.
       *[other] Simulation interrompue après { $games } parties sur { $asked }.
    }
simulate-speed =
    { $moves ->
        [one] { $moves } coup en { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
       *[other] { $moves } coups en { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
    }
simulate-unfinished =
    { $count ->
        [one] { $count } partie trop longue a été arrêtée, sans vainqueur.
       *[other] { $count } parties trop longues ont été arrêtées, sans vainqueur.
    }
simulate-legend = Entre parenthèses, l'intervalle à 95 %. { $high } et { $low } signalent une ligne dont tout l'intervalle est au-dessus ou au-dessous de la part équitable ou de la moyenne. Le hasard seul signale environ une ligne sur vingt.

simulate-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
simulate-number = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
simulate-length = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
simulate-interval = ({ $low }–{ $high })
simulate-span = { $low } à { $high }
simulate-median = médiane { $median }
simulate-reference-wins = (part équitable : { $value })
simulate-reference-compared = (moyenne : { $value })
simulate-player = { $number }. { $level }

simulate-title-players = Taux de victoire par joueur
simulate-title-order = Taux de victoire selon l'ordre de jeu
simulate-title-length = Durée moyenne d'une partie terminée
simulate-title-spread = Parties terminées selon le nombre de { $unit }
simulate-unit-moves = Coups

simulate-unit-oriflamme = Manches
simulate-title-oriflamme-actions = Actions par partie
simulate-title-oriflamme-cards = Poses de chaque carte par partie
simulate-title-oriflamme-points = Influence que rapporte une carte posée
simulate-title-oriflamme-harm = Influence qu'une carte posée coûte aux adversaires
simulate-oriflamme-left = Poser à gauche
simulate-oriflamme-right = Poser à droite
simulate-oriflamme-stack = Poser sur une pile
simulate-oriflamme-wait = Attendre
simulate-oriflamme-reveal = Révéler
simulate-oriflamme-eliminate = Éliminer une carte
simulate-oriflamme-steal = Voler de l'Influence
simulate-oriflamme-copy = Copier une capacité
simulate-oriflamme-move = Déplacer une carte
simulate-oriflamme-bribe = Corrompre un personnage
simulate-oriflamme-replace = Remplacer une victime
simulate-oriflamme-activate = Activer un personnage
simulate-oriflamme-mark = Poser un Verdict
simulate-oriflamme-swap = Échanger une carte
simulate-oriflamme-give = Doter une carte de points

simulate-unit-drapeau = Tours
simulate-title-drapeau-pirates = Taux de victoire par pirate
simulate-title-drapeau-actions = Pioches et actions par partie
simulate-title-drapeau-fights = Combats par partie
simulate-title-drapeau-cards = Cartes posées ou jouées par partie
simulate-title-drapeau-committed = Cartes engagées au combat par partie
simulate-drapeau-draw-adventure = Piocher des cartes Aventure
simulate-drapeau-draw-treasure = Piocher une carte Trésor
simulate-drapeau-draw-island = Fouiller l'île
simulate-drapeau-pass = Passer
simulate-drapeau-lay = Poser une permanente
simulate-drapeau-play = Jouer une spéciale
simulate-drapeau-duel = Provoquer en duel
simulate-drapeau-board = Aborder
simulate-drapeau-duel-won = Duels gagnés en attaque
simulate-drapeau-flight = Abordages évités par la fuite
simulate-drapeau-combat = Abordages disputés
simulate-drapeau-combat-won = Abordages gagnés en attaque
simulate-drapeau-ally = Alliés ralliés
simulate-drapeau-final = Duels finaux
simulate-drapeau-final-won = Duels finaux décisifs
simulate-drapeau-flag-duel = Duels pour le drapeau
simulate-drapeau-duel-fought = Duels disputés
simulate-title-drapeau-drama = Suspense des combats (hors duels finaux)
simulate-drapeau-share-may-flee = Abordages : fuite permise
simulate-drapeau-share-card-turned = Combats : carte retournée
simulate-drapeau-share-combat-won = Combats : l'attaquant gagne
simulate-drapeau-share-duel-won = Duels : l'attaquant gagne
simulate-drapeau-share-duel-sure = Duels : attaquant sûr à 90 %
simulate-drapeau-share-join-attack = Ralliements : à l'attaquant
simulate-drapeau-share-join-defence = Ralliements : au défenseur
simulate-drapeau-share-stay-out = Ralliements : à l'écart
simulate-drapeau-share-join-hurts = Alliés : nuisent à leur camp
simulate-drapeau-share-ally-turned = Alliés : retournent une carte
simulate-drapeau-share-plain-fight = Combats : sans carte spéciale
simulate-drapeau-share-pass = Actions : passer
simulate-drapeau-share-won-final = Victoires : en duel final
simulate-drapeau-share-won-flag-duel = Victoires : drapeau gagné
simulate-drapeau-share-won-seized = Victoires : drapeau saisi
simulate-title-drapeau-used = Parties où chaque carte est posée ou jouée
