review-help = Analyse une partie terminée : les chances de chacun, les tournants, et une note pour chaque décision, jugée sur ce que l'on pouvait alors savoir.
review-option-json = Afficher toutes les notes et toutes les chances, en JSON.
review-unfinished = Cette partie est en cours, et l'analyse en dévoilerait les secrets. Terminez-la, ou arrêtez-la d'un commun accord.

# The chart
review-title = { $medium ->
    [spoken] { $game }, Analyse
   *[screen] { $game } · Analyse
    }
review-chart = Chances de gagner, coup après coup, toutes cartes connues
review-working = { $medium ->
    [spoken] Analyse en cours…
   *[screen] Analyse en cours… Vous pouvez déjà regarder.
    }
review-ask = Que voulez-vous voir ?
review-not-yet = Ce n'est pas encore calculé.
review-close-button = Fermer
review-then = { $first }, puis { $last },
review-won = gagne. { $why }
review-lost = perd. { $why }
review-ahead = avait les meilleures chances. { $why }
review-behind = n'avait pas les meilleures chances. { $why }
review-up-play = Ses bons choix ont payé ({ $when } surtout).
review-up-bluffs = Ses bluffs ont payé ({ $when } surtout).
review-up-luck = Les cartes lui ont souri ({ $when } surtout).
review-up-gifts = Les erreurs adverses ont pesé, surtout celle { DE($other) } ({ $when }).
review-down-play = Les autres ont mieux joué, surtout { $other } ({ $when }).
review-down-bluffs = Les bluffs lui ont coûté cher, surtout celui { DE($other) } ({ $when }).
review-down-luck = Les cartes ne lui ont pas souri ({ $when } surtout).
review-down-mistakes = Ses propres erreurs lui ont coûté cher ({ $when } surtout).

# Its tours
review-tour-turns = Tournants
review-tour-turns-detail = { $medium ->
    [spoken] Les trois moments où les chances ont le plus bougé.
   *[screen] Les trois moments où les chances ont le plus bougé, marqués ▲ sur le graphique.
    }
review-tour-turns-none = Aucune décision n'a été prise dans cette partie.
review-tour-turns-title = { $medium ->
    [spoken] Tournant { $number } sur { $count }, { $when }
   *[screen] Tournant { $number } sur { $count } · { $when }
    }
review-tour-bluff = Meilleur bluff
review-tour-bluff-detail = Le bluff qui a rapporté le plus.
review-tour-bluff-none = Aucun bluff n'a réussi dans cette partie.
review-tour-bluff-title = { $medium ->
    [spoken] Le meilleur bluff, { $when }
   *[screen] Le meilleur bluff · { $when }
    }
review-tour-mistakes = Erreurs ({ $count })
review-tour-mistakes-detail = Chacune avec le bon coup, et pourquoi. Vous pouvez la rejouer contre des robots, dans une copie qui ne compte pas.
review-tour-mistakes-none = Toutes les décisions se défendaient.
review-tour-mistakes-title = { $medium ->
    [spoken] Erreur { $number } sur { $count }, { $when }
   *[screen] Erreur { $number } sur { $count } · { $when }
    }
review-tour-decisions = Tous les coups
review-tour-decisions-detail = Chaque décision, jugée sur ce que l'on pouvait savoir, avec les cartes cachées enfin visibles.
review-tour-decisions-none = Aucune décision n'a été prise dans cette partie.
review-tour-decisions-title = { $medium ->
    [spoken] Décision { $number } sur { $count }, { $when }
   *[screen] Décision { $number } sur { $count } · { $when }
    }
review-do-next = Suivant
review-do-previous = Précédent
review-do-chart = { $medium ->
    [spoken] Retour au résumé
   *[screen] Graphique
    }
review-do-again = Rejouer à partir d'ici

# A swing, and its cause
review-swing = Les chances { DE($name) } passent de { $before } % à { $after } %.
review-cause-mistake = { $name } avait mieux à jouer.
review-cause-fooled = Le coup { DE($name) } se défendait : il s'est heurté au bluff { DE($bluffer) }.
review-cause-bluff = Le bluff { DE($bluffer) } a réussi.
review-cause-luck = C'est le hasard du tirage.
review-cause-move = Le choix { DE($name) } a payé.
review-cause-hidden = Le coup { DE($name) } se défendait : les cartes cachées en ont décidé autrement.
review-cause-aside = Le coup { DE($name) } se défendait, et a surtout compté pour les autres.

# A decision
review-sound = { $name } a choisi « { $played } » : un coup correct.
review-inaccuracy = { $name } a choisi « { $played } » : une imprécision. Mieux valait « { $better } ».
review-mistake = { $name } a choisi « { $played } » : une erreur. Mieux valait « { $better } ».
review-blunder = { $name } a choisi « { $played } » : une gaffe. Mieux valait « { $better } ».
review-best = Avec ce que l'on pouvait savoir, aucun autre coup ne s'est montré meilleur.
review-close = Avec ce que l'on pouvait savoir, aucun autre coup n'était nettement meilleur.
review-chances = Avec « { $move } », les chances de gagner sont de { $better } % au lieu de { $worse } %.
review-hint = « { $better } » vaut mieux que « { $worse } ».
review-hint-close = « { $better } » semble le meilleur coup, mais « { $worse } » le vaut à peu près.
review-hint-only = « { $better } » est votre seul coup.

# What the better move leads to. Oriflamme looks to the end of the next round, and Drapeau Noir to the end of the turn.
review-oriflamme-wasted = { $gap ->
    [one] L'autre coup laisse { $gap } point de plus sur les cartes, perdu à la fin de la partie.
   *[other] L'autre coup laisse { $gap } points de plus sur les cartes, perdus à la fin de la partie.
    }
review-oriflamme-influence = { $next ->
    [6] Ce coup rapporte environ { $gap } d'Influence de plus d'ici la fin de la partie.
    [7] Ce coup rapporte environ { $gap } d'Influence de plus d'ici la fin de la partie.
   *[other] Ce coup rapporte environ { $gap } d'Influence de plus d'ici la fin de la manche { $next }.
    }
review-oriflamme-rival = Ce coup laisse à { $name } environ { $gap } d'Influence de moins.
review-oriflamme-points = Les cartes de la famille accumulent plus de points : environ { $gap } de plus.
review-oriflamme-casualty = La famille perd moins de cartes dans la File : { $gap } de moins en moyenne.
review-oriflamme-kill = { $name } perd plus de cartes dans la File : { $gap } de plus en moyenne.
review-drapeau-wins = Ce coup gagne la partie dès ce tour dans { $better } % des cas, contre { $worse } %.
review-drapeau-rival-wins = { $name } gagne alors dès ce tour dans { $better } % des cas, contre { $worse } %.
review-drapeau-gains = Le meilleur trésor gagne un morceau dans { $better } % des cas, contre { $worse } %.
review-drapeau-loses = Le meilleur trésor perd un morceau dans { $better } % des cas, contre { $worse } %.
review-drapeau-rival-gains = { $name } gagne alors un morceau utile dans { $better } % des cas, contre { $worse } %.
review-drapeau-rival-loses = { $name } perd alors un morceau utile dans { $better } % des cas, contre { $worse } %.
review-drapeau-treasures = La cale garde plus de cartes Trésor : { $gap } de plus en moyenne.
review-drapeau-permanents = Le navire garde plus de permanents : { $gap } de plus en moyenne.
review-drapeau-cards = Il reste plus de cartes en main : { $gap } de plus en moyenne.
review-drapeau-values = La main reste plus forte, d'environ { $gap } au total.
