# Keys as they are written on screen
keys-label-left = ←→
keys-label-up = ↑↓
keys-label-confirm = Entrée
keys-label-back = Échap
keys-label-lift = Espace
keys-label-inspect = Tab
keys-label-help = ?
keys-label-search = /
keys-label-quit = Ctrl+C
keys-label-earlier = ←
keys-label-later = →
keys-label-round-back = ↑
keys-label-round-on = ↓
keys-label-page-up = PgPréc
keys-label-page-down = PgSuiv
keys-label-home = Début
keys-label-end = Fin

# In the footer
keys-choose = choisir
keys-change = changer
keys-confirm = valider
keys-back = retour
keys-menu = menu
keys-close = fermer
keys-scroll = défiler
keys-read-card = lire une carte
keys-begin = commencer la partie
keys-next = suite
keys-skip = passer
keys-lift = lever
keys-inspect = examiner
keys-inspect-table = examiner la table
keys-peek = mes cartes
keys-hide = cacher
keys-undo = annuler
keys-journal = journal
keys-memory = mémo
keys-cards = cartes
keys-overview = navires
keys-overview-back = combat
keys-hint = conseil
keys-view = vue
keys-hurry = finir tout de suite
keys-change-table = table
keys-leave = menu
keys-other-drapeau = Drapeau Noir
keys-other-oriflamme = Oriflamme
keys-replay = revoir
keys-review = analyse
keys-rematch = revanche
keys-search = chercher
keys-page = page
keys-quit = quitter
keys-human-or-bot = humain ou robot
keys-earlier = { $medium ->
    [spoken] coup précédent
   *[screen] reculer
    }
keys-later = { $medium ->
    [spoken] coup suivant
   *[screen] avancer
    }
keys-home = début
keys-end = fin
keys-back-oriflamme = { $medium ->
    [spoken] manche précédente
   *[screen] -1 manche
    }
keys-on-oriflamme = { $medium ->
    [spoken] manche suivante
   *[screen] +1 manche
    }
keys-back-drapeau = { $medium ->
    [spoken] tour précédent
   *[screen] -1 tour
    }
keys-on-drapeau = { $medium ->
    [spoken] tour suivant
   *[screen] +1 tour
    }
keys-help = Aide

# In the help and the pause menu
keys-left-help = Déplacer le curseur. Un chiffre mène au bouton ou à l'emplacement voulu.
keys-confirm-help = Valider ; rien n'est joué avant. Pendant le récit, passer à la suite.
keys-back-help = Revenir en arrière dans un coup, ou ouvrir le menu de pause.
keys-lift-help = Lever le rideau. Aucune autre touche ne le fait.
keys-inspect-help = Promener le curseur sur la table, pour y lire n'importe quelle carte.
keys-peek-help = Laisser n'importe qui voir ses propres cartes, derrière le rideau.
keys-hide-help = Baisser le rideau aussitôt.
keys-undo-help = Annuler la dernière décision, si personne n'a rien appris depuis.
keys-journal-help = Lire tout ce qui s'est passé.
keys-memory-help = Voir ce que saurait une personne à la mémoire parfaite.
keys-cards-help = Lire ce que fait chaque carte de la partie.
keys-overview-help = Pendant un duel ou un abordage, passer du combat à tous les navires, et retour.
keys-hint-help = Demander un bon coup, et pourquoi : en leçon, en solo, ou si la table l'a permis au départ.
keys-view-help = En revoyant une partie, changer les cartes affichées.
keys-help-help = Ouvrir l'aide et les règles.
keys-search-help = Dans l'aide, chercher dans les règles et les cartes.
keys-quit-help = Quitter aussitôt. La partie est déjà enregistrée.
keys-resume-help = Retour à la partie.
keys-settings-help = Langue, rythme, thème, etc.
keys-seats-help = Quelqu'un part ou arrive : confier une place à un robot ou à une personne, ou changer un nom.
keys-phones-help = Tenir sa main sur un téléphone, ou la ramener derrière le rideau.
keys-give-up-help = Une personne abandonne, ou toute la table s'arrête.
keys-leave-help = La partie est enregistrée : « Continuer » vous ramènera ici.
