setup-title = { $medium ->
    [spoken] { $game }, Nouvelle partie
   *[screen] { $game } · Nouvelle partie
    }
setup-seats = Qui joue, dans l'ordre du jeu
setup-player = Joueur { $number }
setup-human = Humain
setup-bot = Robot { $level }
setup-name-detail = Tapez un nom de { $limit } caractères au plus, puis Entrée ; → complète un nom connu. La liste voisine confie cette place à un robot.
setup-kind-human-detail = Une personne devant ce terminal. Ouvrez cette liste pour la remplacer par un robot.
setup-kind-easy-detail = Un robot sensé, qui fait des erreurs de débutant.
setup-kind-normal-detail = Un robot qui a de bons réflexes, et retient ce qu'il a vu.
setup-kind-hard-detail = Un robot qui calcule, à partir de ce que sa place lui permet de savoir.
setup-kind-random-detail = Un robot qui joue n'importe quel coup permis.
setup-up-detail = Avancer d'une place.
setup-down-detail = Reculer d'une place.
setup-remove-detail = Retirer cette place.
setup-add = + Ajouter une personne
setup-add-bot = + Ajouter un robot
setup-add-bot-detail = Une place tenue par l'ordinateur : facile, normal ou difficile.
setup-rules = La partie
setup-picked = Sélection : { $picked } sur { $count }
setup-pick-done = Valider
setup-pick-none = Tout décocher
setup-pick-count = Il en faut exactement { $count } : vous en avez { $picked }.
setup-counts = Ce jeu se joue de { $least } à { $most }. À deux, c'est une variante.
setup-starts = Qui commence
setup-starts-oriflamme-detail = Selon la règle, la personne la plus âgée commence la première partie. Choisissez, ou laissez faire le hasard.
setup-starts-drapeau-detail = Selon la règle, la personne la plus jeune prend le Drapeau noir et commence la première partie. Choisissez, ou laissez faire le hasard.
setup-at-random = au hasard
setup-house-rule = Règle maison. { $text }
setup-start = Commencer la partie
setup-length = Durée
setup-length-single = une partie
setup-length-single-detail = Une seule partie, ou un match en plusieurs.
setup-length-one = match en { $target } victoires
setup-length-one-detail = On rejoue à ce jeu jusqu'à ce que quelqu'un ait { $target } victoires. Chacun commence à son tour.
setup-length-all = les deux jeux, en { $target }
setup-length-all-detail = On alterne les deux jeux jusqu'à ce que quelqu'un ait { $target } victoires.
setup-length-crowded = { $game } ne se joue pas à { $count } : choisissez un match de ce seul jeu.
setup-hints = Conseils à plusieurs
setup-hints-detail = Chacun peut demander un bon coup, sur son écran privé, et la table en est avertie. En solo, c'est toujours permis.
setup-title-next = { $medium ->
    [spoken] { $game }, Partie suivante
   *[screen] { $game } · Partie suivante
    }
setup-length-match = ce match, en { $target } victoires
setup-length-match-detail = Ceux qui restent gardent leurs victoires : { $wins }.
setup-meant = { $name } : est-ce plutôt { $regular } ?
setup-meant-detail = { $regular } a déjà joué ici. Reprenez cette orthographe, sinon le palmarès comptera { $name } à part.
setup-see-cards = Voir les cartes
setup-see-cards-detail = Toutes les cartes de ce choix, avec leur effet.
setup-phones = Mains sur téléphone
setup-phones-detail = Qui le souhaite tient ses cartes sur son téléphone, sans application : l'écran suivant donne un code à scanner. Les autres gardent le rideau.
