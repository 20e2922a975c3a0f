menu-tagline = Deux jeux de bluff, un seul terminal
menu-welcome = Première visite ? Le tutoriel enseigne chaque jeu en dix minutes.
menu-continue = Continuer
menu-continue-detail = { $game }, { $stage }, avec { $names }.
menu-new-oriflamme = Jouer à Oriflamme
menu-new-oriflamme-detail = Des familles rivales posent des cartes cachées, à révéler ou non, pour gagner de l'Influence. De 2 à 5, entre amis ou avec des robots.
menu-new-drapeau = Jouer à Drapeau Noir
menu-new-drapeau-detail = Des pirates se disputent les quatre morceaux d'un trésor, à coups de duels et d'abordages. De 2 à 6, entre amis ou avec des robots.
menu-alone = Jouer en solo
menu-alone-detail = { $medium ->
    [spoken] Commencer tout de suite, contre des robots.
   *[screen] Commencer tout de suite, contre des robots. Les flèches changent de jeu.
    }
menu-alone-name = Alex
menu-tutorial = Tutoriel
menu-tutorial-detail = Apprenez chaque jeu en y jouant, en solo ou à plusieurs, par de courtes leçons.
menu-rules = Règles
menu-rules-detail = Un résumé, les règles complètes et toutes les cartes des deux jeux.
menu-saved = Parties enregistrées
menu-saved-detail = Chaque partie est enregistrée après chaque coup. Vous pouvez la reprendre, la revoir, l'exporter ou la supprimer.
menu-standings = Palmarès
menu-standings-detail = Cotes, places, face-à-face et records : ce soir, cette année ou depuis toujours.
menu-settings = Réglages
menu-settings-detail = Langue, rythme, thème, ASCII, aide-mémoire et rideau.
menu-quit = Quitter
menu-quit-detail = Adaptation non officielle d'Oriflamme (d'Adrien et Axel Hesling) et de Drapeau Noir. Les paquets de Drapeau Noir et les dessins sont propres à ce projet.
