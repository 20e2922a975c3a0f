standings-help = Affiche la cote et les résultats de chacun à chaque jeu, d'après les parties enregistrées.
standings-option-json = Afficher une liste, avec une entrée par personne et par jeu.
standings-option-merge = Compter désormais les parties du premier nom sous le second. Aucune partie n'est modifiée, et le palmarès du menu permet de l'annuler.
standings-title = { $medium ->
    [spoken] Palmarès : { $game }, { $period }
   *[screen] Palmarès
    }
standings-reading = Lecture des parties enregistrées…
standings-progress = Lecture des parties enregistrées : { $done } sur { $all }
standings-unread = Ouvrez le palmarès pour mettre les cotes à jour.
standings-skipped = Fichier ignoré : { $cause }

standings-game = Jeu
standings-period = Période
standings-period-tonight = Ce soir
standings-period-year = Cette année
standings-period-all = Depuis toujours
standings-none = Aucune partie n'a encore été terminée.
standings-none-tonight = Personne n'a terminé de partie de ce jeu ce soir.
standings-none-year = Personne n'a terminé de partie de ce jeu cette année.
standings-none-all = Personne n'a encore terminé de partie de ce jeu.
standings-key-game = jeu
standings-key-period = période

# Headings
standings-company = Entre amis
standings-alone = En solo contre les robots
standings-records = Records
standings-new-records = Nouveaux records
standings-merged = Noms fusionnés
standings-damaged = Fichiers ignorés, car illisibles
standings-column-rating = Cote
standings-column-games = Parties
standings-column-form = Récemment
standings-curves = La cote, partie après partie
standings-wins-alone = { $name } : victoires contre les robots
standings-wins = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
    }

# One person
standings-title-line = { $name } : { $record }
standings-record = { $won ->
    [one] { $won } victoire sur { $played }
   *[other] { $won } victoires sur { $played }
    }
standings-rating = { $medium ->
    [spoken] cote de { $rating }
   *[screen] { $rating }
    }
standings-provisional = { $medium ->
    [spoken] cote provisoire de { $rating }
   *[screen] { $rating }?
    }
standings-unsettled = { $medium ->
    [spoken] Une cote reste provisoire pendant une dizaine de parties.
   *[screen] Une cote suivie de « ? » est provisoire, pour une dizaine de parties.
    }
standings-up = { $medium ->
    [spoken] en hausse de { $points }
   *[screen] +{ $points }
    }
standings-down = { $medium ->
    [spoken] en baisse de { $points }
   *[screen] -{ $points }
    }
standings-level = { $medium ->
    [spoken] inchangée
   *[screen] =
    }
standings-move = { $name } { $rating } ({ $change })
standings-moves = Cotes : { $moves }
standings-moves-unsettled = { $medium ->
    [spoken] Cotes : { $moves }
   *[screen] Cotes : { $moves } · ? : provisoire
    }
standings-place = { $place ->
    [1] 1re
   *[other] { $place }e
    }
standings-place-count = { $place } place { $count } fois
standings-places = Classements : { $places }.
standings-form = { $count ->
    [one] Dernière partie : { $form } place.
   *[other] { $count } dernières places : { $form }.
    }
standings-rivals = Face-à-face (qui finit devant) : { $rivals }.
standings-rival = { $won } à { $lost } contre { $name }
standings-against = En solo, niveau { $level } : { $record }.
standings-level-count = { $medium ->
    [spoken] { $level } : { $won } sur { $played }
   *[screen] { $level } { $won }/{ $played }
    }
standings-best-oriflamme = Meilleur score : { $score } d'Influence.
standings-best-drapeau = { $length ->
    [0] Meilleure cale : { $score } des 4 morceaux d'un trésor.
   *[other] Trésor le plus rapide : au tour { $length }.
    }
standings-bots = Plus forts robots battus : niveau { $level }.
standings-back = Retour au palmarès

# Records
standings-feat-influence = Meilleur score
standings-feat-influence-figure = { $count } d'Influence
standings-feat-influence-detail = Le plus d'Influence en fin de partie. Établi le { $date }.
standings-feat-conspiracy = Complot le plus riche
standings-feat-conspiracy-figure = { $count } d'Influence
standings-feat-conspiracy-detail = Le plus gros gain d'un Complot révélé. Établi le { $date }.
standings-feat-eliminations = Famille la plus meurtrière
standings-feat-eliminations-figure = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
    }
standings-feat-eliminations-detail = Le plus de cartes rivales éliminées en une partie. Établi le { $date }.
standings-feat-treasure = Trésor le plus rapide
standings-feat-treasure-figure = tour { $count }
standings-feat-treasure-detail = La partie gagnée en le moins de tours. Établi le { $date }.
standings-feat-boarding = Plus gros abordage gagné
standings-feat-boarding-figure = un total de { $count }
standings-feat-boarding-detail = Le plus fort total avec lequel un capitaine a gagné un abordage. Établi le { $date }.
standings-feat-duels = Plus fine lame
standings-feat-duels-figure = { $count ->
    [one] { $count } duel
   *[other] { $count } duels
    }
standings-feat-duels-detail = Le plus de duels gagnés en une partie. Établi le { $date }.

# Two spellings of one person
standings-merge = Fusionner avec un autre nom
standings-merge-detail = Pour deux orthographes d'une même personne. Aucune partie n'est modifiée, et cela s'annule dans le palmarès.
standings-merge-ask = Sous quel nom compter les parties { DE($name) } ?
standings-merge-other = Un autre nom…
standings-merged-now = Les parties { DE($name) } comptent désormais pour { $into }.
standings-merge-unknown = Personne n'a terminé de partie sous le nom « { $name } ».
standings-merge-same = « { $name } » est déjà une seule personne : les majuscules ne changent rien.
standings-merge-met = { $name } et { $into } ont joué dans une même partie : ce sont deux personnes.
standings-counts-as = { $name } compte pour { $into }
standings-counts-as-detail = Choisissez cette ligne pour les compter de nouveau à part.
standings-unmerge-ask = Compter de nouveau { $name } et { $into } comme deux personnes ?
standings-keep = Non, les garder ensemble
standings-unmerge = Oui, annuler la fusion
standings-unmerged = { $name } compte de nouveau à part.

# The evening
standings-evening = La soirée : { $count } parties
standings-evening-game = { $count ->
    [0] { $time } { $game } : abandon
    [one] { $time } { $game } : { $names } gagne
   *[other] { $time } { $game } : { $names } gagnent
    }
