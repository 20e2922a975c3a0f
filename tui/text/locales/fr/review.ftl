review-help = Analyse une partie terminée : les chances de chacun, les leçons à en tirer, et une note pour chaque décision, jugée sur ce que l'on pouvait alors savoir.
review-option-json = Afficher toutes les notes, les leçons et les chances, en JSON.
review-unfinished = Cette partie est en cours, et l'analyse en dévoilerait les secrets. Terminez-la, ou arrêtez-la d'un commun accord.

# The summary
review-title = { $medium ->
    [spoken] { $game }, Analyse
   *[screen] { $game } · Analyse
    }
review-chart = { $medium ->
    [spoken] Les chances de gagner de chacun, toutes cartes connues :
   *[screen] Chances de gagner, toutes cartes connues
    }
review-axis-oriflamme = Manche
review-axis-drapeau = Tour
review-progress = Analyse en cours
review-working = { $medium ->
    [spoken] Analyse en cours…
   *[screen] Les leçons arrivent d'abord, dans quelques secondes.
    }
review-ask = Que voulez-vous voir ?
review-not-yet = Ce n'est pas encore calculé.
review-refresh = La suite est-elle prête ?
review-close-button = Fermer
review-then = { $first }, puis { $last },
review-result = { $result ->
    [won] gagne
    [ahead] menait
    [behind] ne menait pas
   *[lost] perd
    }
review-verdict-flat = { $result }, sans tournant marqué.
review-verdict = { $result }{ $medium ->
    [spoken] , en passant
   *[screen] { " " }:
    } de { $before } % à { $after } % ({ $when }), { $cause ->
    [own-mistake] sur une erreur
    [own-bluff] sur un bluff
    [own-good] sur un bon coup
    [own-gamble] sur un pari
    [own-sound] malgré un coup correct
    [other-mistake] sur une erreur { DE($other) }
    [other-bluff] sur un bluff { DE($other) }
    [other-move] sur un coup { DE($other) }
   *[luck] au hasard du tirage
    }.
review-verdict-open = Le tournant { DE($name) }, { $when }
review-verdict-detail = Montre ce moment sur la table.

# Its tours
review-tour-lessons = { $count ->
    [0] Leçons
   *[other] Leçons ({ $count })
    }
review-tour-lessons-detail = Les erreurs les plus coûteuses, avec le bon coup et sa raison.
review-tour-lessons-none = Aucune décision n'était nettement une erreur.
review-tour-turns = Tournants
review-tour-turns-detail = { $medium ->
    [spoken] Les moments où les chances ont le plus bougé.
   *[screen] Les moments où les chances ont le plus bougé, marqués ◆ sur le graphique.
    }
review-tour-turns-none = Les chances n'ont presque pas bougé.
review-tour-bluff = Bluff
review-tour-bluff-detail = Le meilleur bluff de la partie.
review-tour-bluff-none = Aucun bluff n'a payé dans cette partie.
review-tour-explore = Explorer
review-tour-explore-detail = Parcourir le graphique, avec la table et le coup de chaque instant.
review-tour-decisions = Tous les coups
review-tour-decisions-detail = Chaque décision, ou celles d'un joueur, jugée sur ce qu'il pouvait savoir.
review-tour-decisions-none = Aucune décision n'a été prise dans cette partie.
review-heading = { $medium ->
    [spoken] { $what }, { $when }.
   *[screen] { $what } · { $when }
    }
review-heading-lessons = Leçon { $number } sur { $count } pour { $name } : { $grade }
review-heading-decisions = Décision { $number } sur { $count }, { $name } : { $grade }
review-heading-turns = Tournant { $number } sur { $count }
review-heading-verdict = { $name }, de { $before } % à { $after } % : le coup décisif
review-heading-bluff = Le meilleur bluff
review-heading-variation = Avec « { $move } », étape { $number } sur { $count }
review-heading-retry = { $name } réessaie
review-copy = { $title } (copie)
review-seen-by = Vu par { $name }
review-do-next = Suivant
review-do-previous = Précédent
review-do-mistake = Erreur suivante
review-do-variation = Voir la suite
review-do-again = Réessayer
review-do-filter = Joueur
review-do-summary = Résumé
review-no-earlier = Il n'y a rien avant.
review-no-mistake = Aucune erreur ne vient ensuite.
review-do-play-on = Continuer contre des robots
review-do-play-on-detail = Dans une copie sauvegardée, qui ne compte pas.
review-do-return = Retour à l'analyse
review-whose = Les coups de qui ?
review-everyone = Tout le monde
review-key-all-cards = toutes les cartes
review-key-own-cards = ses cartes
review-key-why = { $medium ->
    [spoken] Pourquoi
   *[screen] pourquoi
    }

# A swing, and its cause
review-chose = { $name } a choisi « { $move } ».
review-later = Plus tard : { $events }
review-cause-mistake = { $name } a fait { $grade }.
review-cause-gamble = { $name } a fait { $grade }, et s'en tire bien.
review-cause-bluff = Le bluff { DE($name) } a réussi.
review-cause-luck = C'est le hasard du tirage.
review-cause-move = Ce choix a payé.
review-cause-hidden = Correct, vu ce que savait { $name }.
review-cause-aside = Correct pour { $name }, mais cela a { $helped ->
    [1] aidé
   *[0] desservi
    } { $other }.
review-bluff = { $name } a choisi « { $move } » ({ $when }), et { $victim } a mordu à l'hameçon.
review-bluff-gain = Avec « { $move } », { $victim } laissait à { $name } { $otherwise } % de chances, et non { $chance } %.
review-bluff-paid = Le bluff a payé.
review-shift = { $medium ->
    [spoken] { $name } de { $before } % à { $after } %
   *[screen] { $name } { $before } % → { $after } %
    }

# A decision
review-grade = { $grade ->
    [inaccuracy] une imprécision
    [mistake] une erreur
    [blunder] une gaffe
   *[sound] un coup correct
    }
review-graded = { $name } a choisi « { $move } » : { $grade }. Mieux valait « { $better } ».
review-graded-sound = { $name } a choisi « { $move } » : { $grade }.
review-mark-sound = joué
review-mark-played = joué
review-mark-better = mieux
review-mark-tried = essai
review-said-played = Joué : « { $move } ».
review-said-better = Mieux : « { $move } ».
review-said-tried = Votre essai : « { $move } ».
review-told-played = Joué : « { $move } ». Alors { $follows }.
review-told-better = Mieux : « { $move } ». Alors { $follows }.
review-told-tried = Votre essai : « { $move } ». Alors { $follows }.
review-chances = Le bon coup gagne dans { $better } % des cas, contre { $worse } %.
review-by-place = Les chances de gagner sont égales, mais le bon coup finit mieux placé.
review-by-score = Les chances de gagner sont égales, mais le bon coup marque plus.
review-best = Vu ce que l'on pouvait savoir, aucun coup ne s'est montré meilleur.
review-close = « { $better } » vaut peut-être un peu mieux, mais l'écart est faible.
review-chances-now = Chances : { $chances }.
review-chances-before = Avant ce coup : { $chances }.
review-over-move = Sur ce seul coup : { $chances }.
review-over-clash = Sur tout l'échange : { $chances }.
review-legend = tournant
review-share = { $name } { $share } %
review-the-end = La partie s'arrête ici.
review-variation-start = Une suite typique, jouée par des robots avec les vraies cartes.
review-variation-end = Les chances { DE($name) } sont alors de { $chance } %{ $real ->
    [unknown] .
   *[known] , contre { $real } % dans la vraie partie.
    }
review-variation-unlucky = Les cartes ont souri au coup joué.
review-retry-same = C'est le coup qui a été joué.
review-retry-best = Oui, c'est le meilleur coup trouvé : il gagne dans { $new } % des cas, contre { $old } %.
review-retry-better = C'est mieux : il gagne dans { $new } % des cas, contre { $old } %.
review-retry-worse = C'est moins bien : il gagne dans { $new } % des cas, contre { $old } %.
review-retry-higher = C'est mieux : il gagne à peu près autant, et finit plus haut.
review-retry-lower = C'est moins bien : il gagne à peu près autant, et finit plus bas.
review-retry-equal = Pas d'écart net : il gagne dans { $new } % des cas, contre { $old } %.

# A hint
review-hint-clear = Le mieux est « { $better } » : { $why }. Avec « { $worse } », { $instead }.
review-hint-close = « { $better } », de peu : { $why }. Avec « { $worse } », { $instead }.
review-hint-same = « { $better } », ou sinon « { $worse } ». Dans les deux cas, { $why }.
review-hint-only = « { $better } » est votre seul coup.

# The pieces of what follows a move. Each game has its clauses in a file of its own.
review-often = { $often ->
    [nearly-always] presque toujours{ " " }
    [usually] le plus souvent{ " " }
    [often] souvent{ " " }
    [sometimes] parfois{ " " }
    [seldom] rarement{ " " }
   *[always] { "" }
    }
review-about = { $rough ->
    [1] environ{ " " }
   *[0] { "" }
    }
review-almost = { $rough ->
    [1] presque{ " " }
   *[0] { "" }
    }
review-odds = { $clause } { $count } fois sur 10
review-both = { $first }, et { $last }
review-instead = { $clause } au lieu de { $count }
