# The board
oriflamme-status-place = { $medium ->
    [spoken] Manche { $round } sur { $rounds }, Pose
   *[screen] Manche { $round }/{ $rounds } · Pose
    }
oriflamme-status-resolve = { $medium ->
    [spoken] Manche { $round } sur { $rounds }, Résolution
   *[screen] Manche { $round }/{ $rounds } · Résolution
    }
oriflamme-status-over = Fin de la partie
oriflamme-first = (ouvre)
oriflamme-leads = mène
oriflamme-wins = gagne
oriflamme-in-reserve = En réserve :
oriflamme-crib = Cartes en jeu
oriflamme-bot = robot
oriflamme-empty-line = La File d'Influence est vide.
oriflamme-hand = Votre main
oriflamme-aside = Écartées : { $cards }
oriflamme-out = Hors jeu :
oriflamme-shown = Main : { $hand }. Écartées : { $aside }.
oriflamme-none = aucune
oriflamme-hidden = une carte cachée
oriflamme-face-down = cachée
oriflamme-verdict = Verdict
oriflamme-under = { $count } dessous
oriflamme-on = sur { $what }
oriflamme-bribed = ralliée

# Inspecting
oriflamme-explained = { $card } : { $text }
oriflamme-gist = { $card } : { $gist }.
oriflamme-owned = { $article ->
    [l] l'{ $card }
    [la] la { $card }
    [hidden] la carte cachée
    *[other] le { $card }
    } { DE($name) }
oriflamme-subject = { $article ->
    [l] L'{ $card }
    [la] La { $card }
    *[other] Le { $card }
    } { DE($name) }
oriflamme-yours = votre { $card }
oriflamme-slot = Emplacement { $slot }, { $name } : { $side ->
    [up] face visible
    [known] face cachée, connue de tous
    *[down] face cachée
    }{ $points ->
    [0] .
    [one] , avec 1 point dessus.
    *[other] , avec { $points } points dessus.
    }
oriflamme-bears-verdict = Elle porte un Verdict.
oriflamme-covered-points = { $medium ->
    [spoken] { $count ->
        [one] { $card } avec 1 point
       *[other] { $card } avec { $count } points
        }
   *[screen] { $card } ●{ $count }
    }
oriflamme-with-verdict = { $card } (Verdict)
oriflamme-bribed-from = { $medium ->
    [spoken] Enlevée à { $name } par corruption.
    *[screen] Enlevée à { $name } par corruption (la seconde lettre).
    }
oriflamme-resting = Elle ne joue pas dans cette manche.
oriflamme-covers = Dessous : { $cards }.
oriflamme-could-be = Ce peut être : { $cards }.
oriflamme-family = { $name } : { $influence } d'Influence. Cartes en main : { $hand } ; dans la File : { $line }. Hors jeu : { $out }.
oriflamme-reserve-deal = En réserve : un Marché, qui rapporte { $points } par manche.
oriflamme-reserve-infiltration = En réserve : une Infiltration.
oriflamme-twin-waits = Le Jumeau attend.
oriflamme-memory = Ce que chaque famille peut encore avoir, en main, face cachée ou écarté :
oriflamme-memory-with = { $cards }. { $facts }
oriflamme-memory-known = { $card }, face cachée, n° { $slot }.
oriflamme-memory-in-hand = En main, c'est sûr : { $cards }.
oriflamme-memory-not-aside = En main ou face cachée : { $cards }.
oriflamme-cards-characters = Personnages : une fois révélés, ils agissent à chaque manche.
oriflamme-cards-intrigues = Intrigues : elles agissent quand on les révèle.

# Questions
oriflamme-ask-card = { $medium ->
    [spoken] { $name }, quelle carte posez-vous ?
    *[screen] { $name }, quelle carte posez-vous ?{ $round ->
    [1] { " " }Choisissez avec ← →
    *[other] { "" }
    }
    }
oriflamme-ask-where-first = Poser votre { $card } face cachée pour ouvrir la File ?
oriflamme-ask-where-ends = Votre { $card } : à quel bout de la File ?
oriflamme-ask-where-any = Votre { $card } : à un bout de la File, ou sur l'une de vos cartes ?
oriflamme-ask-decide = { $name }, votre { $id ->
    [hidden] carte
    *[other] { $card }
    } (n° { $slot }) : attendre ou révéler ?
oriflamme-ask-under-verdict = { $name }, votre { $id ->
    [hidden] carte
    *[other] { $card }
    } (n° { $slot }) porte un Verdict : attendre ou révéler ?
oriflamme-ask-strike = { $name }, quelle carte éliminer avec votre { $card } ?
oriflamme-ask-spy = { $name }, à quel voisin votre { $card } vole-t-il de l'Influence ?
oriflamme-ask-shapeshifter = { $name }, quelle carte voisine votre { $card } copie-t-il ?
oriflamme-ask-bribery = { $name }, quel personnage corrompez-vous ?
oriflamme-ask-twin = { $name }, où posez-vous votre Jumeau ?
oriflamme-ask-plot = { $name }, { $started ->
    [0] quel personnage votre Machination fait-elle agir ?
    *[other] dépenser un point (il en reste { $points }), ou en rester là ?
    }
oriflamme-ask-empress = { $name }, quelle carte cachée reçoit un point de votre { $card } ?
oriflamme-ask-judge = { $name }, votre { $card } pose ou exécute un Verdict : sur quelle carte ?
oriflamme-ask-diplomat = { $name }, votre { $card } : gagner 1, ou encaisser et partir ?
oriflamme-ask-informer = { $name }, votre { $card } : gagner, ou l'échanger contre une carte en main ?
oriflamme-ask-exchange = Quelle carte posez-vous face cachée à sa place ?
oriflamme-ask-shift = { $name }, quelle carte votre Décret royal déplace-t-il ?
oriflamme-ask-shift-where = Où va { $target } ?
oriflamme-wait = Attendre
oriflamme-reveal = Révéler
oriflamme-gain-informer = Gagner
oriflamme-gain-judge = Gagner 1
oriflamme-gain-diplomat = Gagner 1
oriflamme-cash-diplomat = Encaisser
oriflamme-cash-plot = Prendre le reste
oriflamme-exchange = Échanger
oriflamme-exchange-detail = Reprenez cette carte en main et posez-en une autre à sa place, face cachée. Elle ne jouera qu'à la manche suivante.
oriflamme-exchange-private = Vous la choisissez derrière le rideau.
oriflamme-label-wins = { $label }, et vous gagnez
oriflamme-label-slot = { $medium ->
    [spoken] { $card }, emplacement { $slot }
   *[screen] Emplacement { $slot } : { $card }
    }
oriflamme-label-mark = Verdict au n° { $slot } : { $card }
oriflamme-label-give = { $medium ->
    [spoken] Doter { $card }, emplacement { $slot }
    *[screen] Gagner 1, doter le n° { $slot }
    }
oriflamme-label-activate = { $medium ->
    [spoken] { $card }, emplacement { $slot }
    *[screen] Faire agir le n° { $slot }
    }
oriflamme-label-target = Éliminer le n° { $slot } : { $card }
oriflamme-label-onto = Sur l'emplacement { $slot }
oriflamme-label-left = Tout à gauche
oriflamme-label-right = Tout à droite
oriflamme-label-between = { $medium ->
    [spoken] Après l'emplacement { $before }
    *[screen] Entre { $before } et { $after }
    }

# Previews
oriflamme-preview-wins = Ce coup gagne la partie ! { $detail }
oriflamme-preview-first = Quand chacun aura posé sa carte, elles joueront de gauche à droite.
oriflamme-preview-left = Tout à gauche, contre { $neighbour } : votre carte jouera tôt.
oriflamme-preview-right = Tout à droite, contre { $neighbour } : votre carte jouera tard.
oriflamme-preview-reach = { $medium ->
    [spoken] { "" }
    *[screen] ┌─┐ marque les cartes à sa portée.
    }
oriflamme-preview-twin-left = Tout à gauche, contre { $neighbour }. { $rounds_left ->
    [0] Son tour est passé : il n'agira pas.
   *[other] Il n'agira qu'à la manche suivante.
    }
oriflamme-preview-twin-right = Tout à droite, contre { $neighbour }. Il agira dès cette manche.
oriflamme-preview-own-neighbour = Attention : sa seule voisine serait de votre famille.
oriflamme-preview-schemer-stack = Attention : à côté d'une pile, un Intrigant révélé est défaussé.
oriflamme-preview-stack = { $first ->
    [1] Sur votre { $card } : une carte recouverte est à l'abri, mais n'agit pas et n'attend pas.
    *[0] Sur votre { $card }, qui cesse de jouer.
    }{ $points ->
    [0] { "" }
    [one] { " " }Cette carte garde son point.
    *[other] { " " }Cette carte garde ses { $points } points.
    }
oriflamme-preview-wait = Elle reste cachée, avec { $points ->
    [one] { $points } point
    *[other] { $points } points
    }{ $first ->
    [1] { " " }à prendre en la révélant.
    *[0] .
    }
oriflamme-preview-wait-snare = Le piège reste tendu, avec { $points ->
    [one] { $points } point
    *[other] { $points } points
    } pour seul appât.
oriflamme-preview-wait-last = Dernière manche : attendre ne rapporte rien, et les points posés sont perdus.
oriflamme-preview-wait-verdict = Un Juge peut l'éliminer.
oriflamme-preview-reveal-public = { $points ->
    [0] Elle est retournée et agit ; elle n'a pas encore de point.
    *[other] Elle agit, et { $name } prend { $points ->
    [one] son point
    *[other] ses { $points } points
    }, { $unless ->
    [ambush] sauf si c'est une Embuscade
    *[other] sauf mention contraire
    }.
    }
oriflamme-preview-pays = { $amount ->
    [0] Aucun point à prendre.
    *[other] Vous gagnez { $amount } tout de suite.
    }
oriflamme-preview-idle = La carte n'a aucune cible.
oriflamme-preview-copy-heir = Il copie l'Héritier sous son propre nom : seul un autre Changeforme visible l'empêche de rapporter.
oriflamme-preview-must-strike-own = Attention : la carte devra frapper votre propre famille !
oriflamme-preview-spy-own = Il n'a que votre famille à voler.
oriflamme-preview-bribery-own = Elle n'a que votre famille à corrompre.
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
oriflamme-preview-strike-many = Élimine { $target } (+{ $amount }).
oriflamme-preview-if-ambush = { $first ->
    [1] Si c'est une Embuscade, { $name } gagne { $amount } et votre { $card } part à la défausse.
    *[0] Si c'est une Embuscade, { $name } gagne { $amount }.
    }
oriflamme-preview-if-trap = { $first ->
    [1] Si c'est un Guet-apens, { $name } vous prend { $amount } et votre { $card } part à la défausse.
    *[0] Si c'est un Guet-apens, { $name } vous prend { $amount }.
    }
oriflamme-preview-if-extortion = Si c'est une Extorsion, { $name } gagne { $amount } et vos cartes cachées perdent un point.
oriflamme-preview-if-snares = Méfiez-vous du n° { $slot } : { $cards } ?
oriflamme-preview-if-deserter = Un personnage rapporte 1 de plus.
oriflamme-preview-if-cutthroat = Les cartes adverses visibles du même nom tombent aussi, et chacune rapporte alors 1.
oriflamme-preview-if-aside = Si votre { $card } fait partie de vos cartes écartées, cette carte prend la place.
oriflamme-preview-replace = Votre { $card } prend sa place.
oriflamme-preview-falls-too = Sa chute entraîne { $target }.
oriflamme-preview-drain = { $victim } perd 1.
oriflamme-preview-drain-own = Vous perdez 1.
oriflamme-preview-leaves-schemer = Attention : à côté d'une pile, la carte sera défaussée !
oriflamme-preview-leaves-deserter = Votre { $card } est ensuite défaussé.
oriflamme-preview-leaves-diplomat = Votre { $card } est défaussé.
oriflamme-preview-bribe = Vous ralliez { $target }.
oriflamme-preview-bribe-own = C'est votre propre carte : rien ne change.
oriflamme-preview-give = Vous posez { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } sur { $target }.
oriflamme-preview-mark = Vous posez un Verdict sur { $target }.
oriflamme-preview-rebellion-idle = Sans point, elle est seulement montrée à tous.
oriflamme-preview-keeps-plot = Vous avez { $points ->
    [one] { $points } point
    *[other] { $points } points
    } à dépenser ou à prendre.
oriflamme-preview-keeps-deal = Il rapportera { $points } par manche, et à la fin.
oriflamme-preview-activation-cost = Cela coûte un point de la Machination.
oriflamme-preview-ambush = Vous gagnez { $amount } de plus, et votre { $card } part aussi.
oriflamme-preview-shift-left = Tout à gauche de la File.
oriflamme-preview-shift-right = Tout à droite de la File.
oriflamme-preview-shift-between = Entre les emplacements { $before } et { $after }.
oriflamme-preview-shift-onto = Par-dessus l'emplacement { $slot }.
oriflamme-preview-second-step = Elle jouera une fois de plus dans cette manche.
oriflamme-preview-no-step = Elle ne jouera pas dans cette manche.
oriflamme-preview-total = { $medium ->
    [spoken] { $name } passe de { $was } à { $now }
    *[screen] { $name } { $was }→{ $now }
    }
oriflamme-preview-totals = { $totals }.
oriflamme-preview-peek = { $medium ->
    [spoken] Tapez main pour la revoir.
    *[screen] Touche p pour la revoir.
    }
oriflamme-preview-instead = La révéler rapporte { $amount }.
oriflamme-preview-instead-idle = Révélée, elle n'aurait aucune cible.
oriflamme-preview-move = Déplace { $target }{ $points ->
    [0] .
    [one] , avec son point.
    *[other] , avec ses { $points } points.
    }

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
oriflamme-results-snares = Pièges
oriflamme-results-stolen = Volé
oriflamme-results-lost = Perdu
oriflamme-results-total = Total
oriflamme-results-left = Reste*
oriflamme-results-left-note = { "*" } Les points restés sur les cartes ne comptent pas.
oriflamme-results-chart = Influence à la fin de chaque manche
oriflamme-results-round = Manche { $round }
oriflamme-score-gained = Par carte : { $cards }.
oriflamme-score-nothing = Aucune carte n'a rien rapporté.
oriflamme-score-lost = Perdu à cause de : { $cards }.

