# Keys as they are written on screen
keys-label-left = ←→
keys-label-up = ↑↓
keys-label-confirm = Entrée
keys-label-back = Échap
keys-label-lift = Espace
keys-label-look = Tab
keys-label-help = ?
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
keys-next = suite
keys-skip = passer
keys-lift = lever
keys-look = examiner
keys-look-around = examiner la table
keys-peek = mes cartes
keys-hide = cacher
keys-prepare = préparer
keys-undo = annuler
keys-journal = journal
keys-memory = mémo
keys-sea = mer
keys-hint = indice
keys-view = point de vue
keys-help = Aide

# In the help and the pause menu
keys-left-help = Déplacer le curseur. Un chiffre mène au bouton ou à l'emplacement voulu.
keys-confirm-help = Valider ; rien n'est joué avant. Pendant le récit, passer à la suite.
keys-back-help = Revenir en arrière dans un coup, ou ouvrir le menu de pause.
keys-lift-help = Lever le rideau. Aucune autre touche ne le fait.
keys-look-help = Promener le curseur sur la table, pour y lire n'importe quelle carte.
keys-peek-help = Laisser n'importe qui voir ses propres cartes, derrière le rideau.
keys-hide-help = Baisser le rideau aussitôt.
keys-prepare-help = Choisir d'avance vos cartes de duel et d'abordage, pour moins passer l'appareil.
keys-undo-help = Annuler la dernière décision, si personne n'a rien appris depuis.
keys-journal-help = Lire tout ce qui s'est passé.
keys-memory-help = Voir ce que saurait une personne à la mémoire parfaite.
keys-sea-help = Pendant un duel ou un abordage, passer du combat à toute la mer, et retour.
keys-hint-help = Dans le tutoriel, demander un indice.
keys-view-help = En revoyant une partie, changer les cartes affichées.
keys-help-help = Ouvrir l'aide et les règles.
keys-resume-help = Retour à la partie.
keys-settings-help = Langue, rythme, thème, etc.
keys-leave-help = La partie est enregistrée : « Continuer » vous ramènera ici.
