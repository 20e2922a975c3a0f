help-title = { $medium ->
    [spoken] Aide, { $game }
   *[screen] Aide · { $game }
    }
help-keys = Touches
help-search = Chercher :
help-found = Résultats
help-no-match = Rien, dans les règles ou les cartes, ne contient tous ces mots.
help-mouse = À la souris : survolez un élément pour le lire, et cliquez pour le choisir. Les touches du bas de l'écran se cliquent aussi. Seul le rideau demande le clavier.
help-key = aide
help-key-label = F1
