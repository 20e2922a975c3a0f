standings-help = Affiche les résultats de chacun à chaque jeu, d'après les parties enregistrées.
standings-option-json = Afficher une liste, avec une entrée par personne et par jeu.
standings-title = Palmarès
standings-none = Aucune partie n'a encore été terminée.
standings-reading = Lecture des parties enregistrées…
standings-progress = Lecture des parties enregistrées : { $done } sur { $all }
standings-skipped = Fichier ignoré : { $cause }
standings-damaged = Fichiers ignorés, car illisibles
standings-title-line = { $name } : { $record }
standings-record = { $won ->
    [one] { $won } victoire sur { $played }
   *[other] { $won } victoires sur { $played }
    }
standings-form = { $count ->
    [one] Dernière partie : { $form }.
   *[other] { $count } dernières parties : { $form }.
    }
standings-won = gagnée
standings-shared = partagée
standings-lost = perdue
standings-best-oriflamme = Meilleur score : { $score } d'Influence.
standings-best-drapeau = { $length ->
    [0] Meilleure cale : { $score } des 4 morceaux d'un trésor.
   *[other] Trésor le plus rapide : au tour { $length }.
    }
standings-bots = Plus forts robots battus : niveau { $level }.
standings-rivals = Face-à-face : { $rivals }.
standings-rival = { $won } à { $lost } contre { $name }
