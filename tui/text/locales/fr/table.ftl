# Who may look
table-public = visible de tous
table-private = PRIVÉ : { $name }
table-all-shown = CARTES SUR TABLE
table-secret = (privé) { $text }
table-forced = { $text } (Seul choix possible.)
table-earlier = début dans le journal

# The curtain
table-pass-to = Passez l'appareil à { $name }
table-lift = { $medium ->
    [spoken] Tapez votre nom pour lever le rideau
   *[screen] Appuyez sur Espace pour lever le rideau
    }
table-look-away = Les autres, détournez les yeux.
table-news-first = Un message privé l'attend : les autres, détournez les yeux.
table-cards-first = Venez d'abord voir vos cartes. Les autres, détournez les yeux.
table-prize-first = Venez voir votre prise. Les autres, détournez les yeux.
table-newcomer = Cette place a changé de mains. Les autres, détournez les yeux.
table-last-curtain = C'est le dernier rideau : ensuite, ces cartes resteront à l'écran.
table-since = Depuis le dernier passage { DE($name) }
table-so-far = Jusqu'ici
table-space-held = Lâchez Espace une seconde, puis appuyez une seule fois.
table-enter-held = Trop rapide : cet appui est ignoré, pour ne rien jouer par mégarde.
table-who-peeks = Qui veut voir ses propres cartes ?
table-peek-detail = { $name } regarde ses cartes derrière le rideau, sans jouer.
table-looking = { $name }, cet écran est pour vous seulement.
table-done = Cacher mes cartes
table-done-detail = Retour à la table que tout le monde peut voir.

table-in-private = En privé
table-in-private-detail = Répondez derrière le rideau, en voyant votre main, et choisissez vos cartes dans la foulée.

# Taking back
table-undo = Annuler la dernière décision { DE($name) } ? Toute la table doit être d'accord.
table-undo-yes = Tout le monde est d'accord
table-undo-alone = Annuler votre dernière décision ?
table-undo-alone-yes = Oui, l'annuler
table-undo-no = Non, continuer
table-undo-detail = { $name } décide à nouveau, et le journal le mentionne.
table-took-back = Une décision { DE($name) } a été annulée.
table-took-hint = { $name } a demandé un conseil.
table-hint-in-private = Un conseil dépend de vos cartes : regardez-les d'abord, puis demandez-le.
table-no-undo-start = Il n'y a encore rien à annuler.
table-no-undo-draw = Impossible de revenir plus loin : une carte a été tirée, et vue.
table-no-undo-reveal = Impossible de revenir plus loin : une carte a été montrée à tous.
table-no-undo-look = Impossible de revenir plus loin : quelqu'un a vu des cartes cachées.
table-no-undo-seats = Impossible de revenir plus loin : une place a changé de mains depuis.
table-viewed = Quelqu'un a revu cette partie en affichant les cartes { DE($name) }.
table-viewed-all = Quelqu'un a revu cette partie en affichant toutes les cartes.
table-exported = Quelqu'un a exporté cette partie. Toutes les mains se lisent dans la copie.

# Around the game
table-thinking = { $name } réfléchit…
table-waiting = On attend { $name }…
table-not-now = Pas pour le moment.
table-refused = Ce n'est pas possible d'ici pour le moment.
table-refused-stale = La partie a avancé : ce choix n'a pas été joué.
table-bot = robot { $level }
table-bot-named = { $name } ({ $level })
table-journal = Journal
table-memory = Aide-mémoire
table-memory-off = L'aide-mémoire est désactivé dans les réglages.
table-cards = Les cartes en jeu
table-tonight = Les cartes de ce soir
table-too-small = Cette fenêtre fait { $columns }×{ $rows }. Agrandissez-la à { $least_columns }×{ $least_rows } au moins : rien n'est perdu entre-temps.
table-paused = La partie est en pause.
table-menu-resume = Continuer
table-menu-peek = Voir mes cartes
table-menu-hint = Conseil
table-menu-overview = Navires ou combat
table-menu-undo = Annuler un coup
table-menu-journal = Journal
table-menu-memory = Aide-mémoire
table-menu-cards = Cartes
table-menu-seats = Places
table-menu-phones = Téléphones
table-menu-give-up = Abandonner
table-menu-settings = Réglages
table-menu-leave = Menu principal

# After the game
table-what-next = Et maintenant ?
table-stopped = La table a décidé d'arrêter la partie.
table-status-stopped = Partie arrêtée
table-resigned = { $count ->
    [one] { $names } a abandonné.
   *[other] { $names } ont abandonné.
    }
table-win-passed = { $count ->
    [0] Un remplaçant ne gagne pas : personne ne l'emporte.
    [one] Un remplaçant ne gagne pas : la victoire revient à { $names }.
   *[other] Un remplaçant ne gagne pas : { $names } se partagent la victoire.
    }
table-win-left = Il ne reste que { $names }, qui gagne.
table-stopped-oriflamme = Partie arrêtée, sans vainqueur. Influence : { $scores }.
table-stopped-drapeau = Partie arrêtée, sans vainqueur. Morceaux d'un même trésor : { $scores }.
table-tally = Victoires de la soirée : { $wins }
table-wins = { $name } ({ $count })
table-series = Match en { $target } victoires : { $wins }
table-status-series = { $medium ->
    [spoken] { $status }, Match { $wins }
   *[screen] { $status } · Match { $wins }
    }
table-series-won = { $name } remporte le match ! { $wins }
table-end-rematch = Revanche
table-end-rematch-detail = Une nouvelle donne pour la même table. La personne suivante commence.
table-end-next = Partie suivante
table-end-next-detail = Le match continue, et la personne suivante commence. Si vous quittez, « Continuer » vous ramènera ici.
table-end-cards = Voir les cartes
table-end-cards-detail = La table finale, avec toutes les cartes cachées retournées.
table-end-results = Résultats
table-end-results-detail = Retour aux résultats.
table-end-review = Analyse
table-end-review-detail = Pourquoi la partie a tourné ainsi : vos leçons, les tournants et le meilleur bluff.
table-end-replay = Revoir
table-end-replay-detail = Revoir cette partie coup par coup, depuis n'importe quelle place.
table-end-other-oriflamme = Oriflamme
table-end-other-oriflamme-detail = La même table joue à Oriflamme.
table-end-other-drapeau = Drapeau Noir
table-end-other-drapeau-detail = La même table joue à Drapeau Noir.
table-end-change-table = Changer la table
table-end-change-table-detail = Avant la partie suivante, ajouter ou retirer une place, ou changer les cartes. Ceux qui restent gardent leurs victoires du match.
table-end-standings = Palmarès
table-end-standings-detail = Les cotes, les places et les records de chacun.
table-end-leave = Menu
table-end-leave-detail = La partie reste parmi les parties enregistrées.
table-announcement = Avant de continuer :
