# The board
oriflamme-status-place = Manche { $round }/{ $rounds } · Pose
oriflamme-status-resolve = Manche { $round }/{ $rounds } · Résolution
oriflamme-status-over = Fin de la partie
oriflamme-first = (1er)
oriflamme-empty-line = La File d'Influence est vide.
oriflamme-hand = Votre main
oriflamme-aside = Écartées : { $cards }
oriflamme-out = Hors jeu :
oriflamme-shown = Main : { $hand }. Écartées : { $aside }.
oriflamme-none = aucune
oriflamme-hidden = une carte cachée

# Names on narrow cards: in two rows, then in two letters
oriflamme-broken-shapeshifter = Change- forme
oriflamme-broken-assassination = Assas- sinat
oriflamme-broken-decree = Décret royal
oriflamme-broken-conspiracy = Com- plot
oriflamme-broken-ambush = Embus- cade
oriflamme-broken-soldier = Sol- dat
oriflamme-broken-heir = Héri- tier
oriflamme-broken-lord = Sei- gneur
oriflamme-initials-archer = Ar
oriflamme-initials-soldier = So
oriflamme-initials-spy = Es
oriflamme-initials-heir = Hé
oriflamme-initials-lord = Se
oriflamme-initials-shapeshifter = Ch
oriflamme-initials-assassination = As
oriflamme-initials-decree = Dé
oriflamme-initials-conspiracy = Co
oriflamme-initials-ambush = Em

# Inspecting
oriflamme-explained = { $card } : { $text }
oriflamme-owned = { $id ->
    [archer] l'{ $card }
    [spy] l'{ $card }
    [heir] l'{ $card }
    [assassination] l'{ $card }
    [ambush] l'{ $card }
    [hidden] la carte cachée
    *[other] le { $card }
    } { DE($name) }
oriflamme-yours = votre { $card }
oriflamme-slot = Emplacement { $slot }, { $name } : { $side ->
    [up] face visible
    *[down] face cachée
    }{ $points ->
    [0] .
    [one] , avec 1 point dessus.
    *[other] , avec { $points } points dessus.
    }
oriflamme-covers = Dessous : { $cards }.
oriflamme-could-be = Ce peut être : { $cards }.
oriflamme-family = { $name } : { $influence } d'Influence. Cartes en main : { $hand } ; dans la File : { $line }. Hors jeu : { $out }.
oriflamme-memory = Ce que chaque famille peut encore avoir, en main, face cachée ou écarté :

# Questions
oriflamme-ask-card = { $name }, quelle carte posez-vous ? Choisissez avec ← →
oriflamme-ask-where-first = Poser votre { $card } face cachée pour ouvrir la File ?
oriflamme-ask-where-ends = Votre { $card } : à quel bout de la File ?
oriflamme-ask-where-any = Votre { $card } : à un bout de la File, ou sur l'une de vos cartes ?
oriflamme-ask-decide = { $name }, votre { $id ->
    [hidden] carte
    *[other] { $card }
    } en { $slot } : attendre ou révéler ?
oriflamme-ask-strike = { $name }, quelle carte votre { $card } élimine-t-il ?
oriflamme-ask-steal = { $name }, quelle famille voisine votre { $card } vole-t-il ?
oriflamme-ask-copy = { $name }, quelle voisine votre { $card } copie-t-il ?
oriflamme-ask-shift = { $name }, quelle carte votre Décret royal déplace-t-il ?
oriflamme-ask-shift-where = Où va { $target } ?
oriflamme-wait = Attendre
oriflamme-reveal = Révéler
oriflamme-label-slot = Emplacement { $slot } : { $card }
oriflamme-label-onto = Sur l'emplacement { $slot }
oriflamme-label-left = Tout à gauche
oriflamme-label-right = Tout à droite
oriflamme-label-between = Entre { $before } et { $after }

# Previews
oriflamme-preview-first = La File se résout de gauche à droite, quand tout le monde a posé une carte.
oriflamme-preview-left = Tout à gauche, avec pour voisine { $neighbour }. La File se résout depuis la gauche : votre carte agira tôt.
oriflamme-preview-right = Tout à droite, avec pour voisine { $neighbour }. La File se résout depuis la gauche : votre carte agira tard.
oriflamme-preview-own-neighbour = Attention : sa seule voisine serait de votre famille.
oriflamme-preview-stack = Sur votre { $card } : une carte recouverte est à l'abri, mais n'agit pas et n'attend pas.{ $points ->
    [0] { "" }
    [one] { " " }Elle garde son point.
    *[other] { " " }Elle garde ses { $points } points.
    }
oriflamme-preview-wait = La carte reste cachée et reçoit un point, soit { $points } en tout. On ne gagne les points d'une carte qu'en la révélant.
oriflamme-preview-wait-ambush = Le piège reste tendu. Il reçoit un point comme toute carte, en guise d'appât : une Embuscade ne rapporte jamais ses points.
oriflamme-preview-wait-last = Dernière manche : attendre ne rapporte rien. Les points restés sur une carte à la fin ne comptent pas.
oriflamme-preview-reveal-public = La carte est retournée et agit{ $points ->
    [0] { " " }; elle ne porte encore aucun point.
    [one] { " " }; son point va à { $name }, sauf si c'est une Embuscade.
    *[other] { " " }; ses { $points } points vont à { $name }, sauf si c'est une Embuscade.
    } Un doute sur la carte ? Appuyez sur p.
oriflamme-preview-pays = { $amount ->
    [0] Aucun point à prendre.
    *[other] Vous gagnez { $amount } tout de suite.
    }
oriflamme-preview-idle = Il n'a aucune cible.
oriflamme-preview-must-strike-own = Attention : il devra frapper votre propre famille !
oriflamme-preview-spy-own = Il n'a que votre famille à voler.
oriflamme-preview-steal-taken = Vous volez { $amount } d'Influence à { $victim }.
oriflamme-preview-steal-own = C'est votre propre famille : rien ne change.
oriflamme-preview-steal-broke = { $victim } n'a pas d'Influence : rien ne change.
oriflamme-preview-strike-other = Élimine { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] , et son point est perdu.
    *[other] , et ses { $lost } points sont perdus.
    }
oriflamme-preview-strike-own = Élimine votre propre carte (+{ $amount }){ $lost ->
    [0] .
    [one] , et son point est perdu.
    *[other] , et ses { $lost } points sont perdus.
    }
oriflamme-preview-strike-itself = Votre carte s'élimine elle-même (+{ $amount }).
oriflamme-preview-if-ambush = Si c'est une Embuscade, { $name } gagne { $amount } et votre { $card } est défaussé.
oriflamme-preview-ambush = Vous gagnez { $amount } de plus, et votre { $card } part aussi.
oriflamme-preview-shift-left = Tout à gauche de la File.
oriflamme-preview-shift-right = Tout à droite de la File.
oriflamme-preview-shift-between = Entre les emplacements { $before } et { $after }.
oriflamme-preview-shift-onto = Par-dessus l'emplacement { $slot }.
oriflamme-preview-second-step = Elle jouera une fois de plus dans cette manche.
oriflamme-preview-no-step = Elle ne jouera pas dans cette manche.

# Results
oriflamme-results-winner = { $count ->
    [one] { $names } gagne avec { $influence } d'Influence
    *[other] { $names } gagnent ensemble avec { $influence } d'Influence
    }
oriflamme-results-tie = À égalité, le plus de cartes dans la File l'emporte : { $counts }.
oriflamme-results-shared = Les cartes dans la File ne départagent pas : { $counts }.
oriflamme-results-start = Départ
oriflamme-results-reveals = Révélés
oriflamme-results-abilities = Capacités
oriflamme-results-eliminations = Victimes
oriflamme-results-ambushes = Embuscade
oriflamme-results-stolen = Volé
oriflamme-results-lost = Perdu
oriflamme-results-total = Total
oriflamme-results-left = Reste*
oriflamme-results-left-note = { "*" } Les points restés sur les cartes ne comptent pas.
oriflamme-results-chart = Influence à la fin de chaque manche
oriflamme-results-round = Manche { $round }
