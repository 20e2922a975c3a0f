oriflamme-tell-round = Manche { $round } sur { $rounds } : { $name } pose en premier.
oriflamme-tell-resolution = Les cartes jouent, de gauche à droite.
oriflamme-tell-end = La partie est finie : { $names } { $count ->
    [one] gagne
    *[other] gagnent ensemble
    } !
oriflamme-tell-place-left = { $name } pose { $article ->
    [hidden] une carte
    [la] sa { $card }
    *[other] son { $card }
    } tout à gauche.
oriflamme-tell-place-right = { $name } pose { $article ->
    [hidden] une carte
    [la] sa { $card }
    *[other] son { $card }
    } tout à droite.
oriflamme-tell-place-stack = { $name } empile { $article ->
    [hidden] une carte
    [la] sa { $card }
    *[other] son { $card }
    } sur l'emplacement { $slot }.
oriflamme-tell-twin-left = { $name } pose son Jumeau tout à gauche.
oriflamme-tell-twin-right = { $name } pose son Jumeau tout à droite.
oriflamme-tell-twin-stack = { $name } empile son Jumeau sur l'emplacement { $slot }.
oriflamme-tell-first-twin = { $placed } Il rapporte 1 par manche, comme le Prince ; si l'un est éliminé, l'autre le suit.
oriflamme-tell-wait = { $name } attend : { $points ->
    [one] 1 point
    *[other] { $points } points
    } sur sa carte n° { $slot }.
oriflamme-tell-reveal = { $name } révèle { $article ->
    [la] sa { $card }
    *[other] son { $card }
    }{ $points ->
    [0] .
    [one] { " " }et prend le point posé dessus (+1).
    *[other] { " " }et prend les points posés dessus (+{ $points }).
    }
oriflamme-tell-reveal-lost = { $name } révèle son { $card }, qui ne rapporte jamais ses points : il en portait { $points }.
oriflamme-tell-reveal-plot = { $name } révèle sa Machination, avec { $points ->
    [one] { $points } point
    *[other] { $points } points
    } à dépenser ou à prendre.
oriflamme-tell-reveal-deal = { $name } révèle son Marché, qui garde { $points ->
    [one] { $points } point
    *[other] { $points } points
    }.
oriflamme-tell-reveal-rebellion = { $name } révèle son Insurrection, qui dépense un point{ $points ->
    [0] .
    *[other] , et prend le reste (+{ $points }).
    }
oriflamme-tell-pay-heir = { $actor } est le seul révélé (+{ $amount }).
oriflamme-tell-unpaid-heir = { $actor } ne rapporte rien : un autre { $card } est révélé.
oriflamme-tell-pay-lord = { $actor } rapporte { $amount }{ $amount ->
    [one] .
    [2] , grâce à une carte voisine de sa famille.
    *[other] , grâce aux cartes voisines de sa famille.
    }
oriflamme-tell-pay-conspiracy = Le Complot { DE($name) } rapporte ses points une seconde fois (+{ $amount }).
oriflamme-tell-unpaid-conspiracy = Le Complot { DE($name) } n'avait aucun point à doubler.
oriflamme-tell-pay-ambush = L'Embuscade { DE($name) } n'a piégé personne (+{ $amount }).
oriflamme-tell-pay-trap = { $actor } n'a piégé personne (+{ $amount }).
oriflamme-tell-pay-extortion = { $actor } n'a piégé personne (+{ $amount }).
oriflamme-tell-pay-queen = { $actor } rapporte { $amount }.
oriflamme-tell-pay-prince = { $actor } rapporte { $amount }.
oriflamme-tell-pay-twin = { $actor } rapporte { $amount }.
oriflamme-tell-pay-empress = { $actor } rapporte { $amount }.
oriflamme-tell-pay-judge = { $actor } rapporte { $amount }.
oriflamme-tell-pay-diplomat = { $actor } rapporte { $amount }.
oriflamme-tell-pay-schemer = { $actor } n'a aucune pile à côté de lui (+{ $amount }).
oriflamme-tell-pay-fanatic = { $actor } { $amount ->
    [one] rapporte 1 : sa famille a une autre carte visible.
    *[other] est la seule carte visible de sa famille (+{ $amount }).
    }
oriflamme-tell-pay-informer = { $actor } rapporte autant de points qu'en portent les cartes cachées adverses voisines (+{ $amount }).
oriflamme-tell-unpaid-informer = { $actor } ne rapporte rien : aucune carte cachée adverse voisine ne porte de point.
oriflamme-tell-copy = Le Changeforme { DE($name) } copie { $article ->
    [l] l'{ $card }
    [la] la { $card }
    *[other] le { $card }
    } n° { $target }.
oriflamme-tell-steal-taken = { $actor } vole { $amount } d'Influence à { $victim }.
oriflamme-tell-steal-own = { $actor } vole sa propre famille : rien ne change.
oriflamme-tell-steal-broke = { $actor } ne trouve rien à voler à { $victim }.
oriflamme-tell-drain-taken = { $actor } fait perdre { $amount } d'Influence à { $victim }.
oriflamme-tell-drain-broke = { $actor } ne coûte rien à { $victim }, qui n'a plus d'Influence.
oriflamme-tell-strike-other = { $actor } élimine { $victim } (+{ $amount }){ $lost ->
    [0] .
    [one] { " " }; le point posé dessus est perdu.
    *[other] { " " }; les { $lost } points posés dessus sont perdus.
    }
oriflamme-tell-strike-ambush = La carte { DE($victim) } est une Embuscade ! { $actor } l'a frappée (+{ $amount }).
oriflamme-tell-strike-trap = La carte { DE($victim) } est un Guet-apens ! { $actor } l'a frappée (+{ $amount }).
oriflamme-tell-strike-extortion = La carte { DE($victim) } est une Extorsion ! { $actor } l'a frappée (+{ $amount }).
oriflamme-tell-strike-own = { $actor } élimine une carte de sa propre famille : { $victim } (+{ $amount }){ $lost ->
    [0] .
    [one] { " " }; le point posé dessus est perdu.
    *[other] { " " }; les { $lost } points posés dessus sont perdus.
    }
oriflamme-tell-strike-itself = { $actor }{ $id ->
    [archer] , en bout de File,
    *[other] { "" }
    } s'élimine lui-même (+{ $amount }).
oriflamme-tell-reward-queen = Une Reine vaut davantage : { $name } gagne { $amount } de plus.
oriflamme-tell-reward-deserter = La victime était un personnage : { $name } gagne { $amount } de plus.
oriflamme-tell-reward-infiltration = La victime était cachée : l'Infiltration rapporte { $amount } de plus à { $name }.
oriflamme-tell-ambush = L'Embuscade riposte : { $name } gagne { $amount }.
oriflamme-tell-ambush-own = Déclenchée par sa propre famille, l'Embuscade ne rapporte que { $amount } à { $name }.
oriflamme-tell-trap = Le Guet-apens se referme : { $name } prend { $amount } à { $attacker }.
oriflamme-tell-extortion = L'Extorsion paie : { $name } gagne { $amount } pour les cartes { DE($attacker) } dans la File{ $stripped ->
    [0] .
    [one] , dont une, cachée, perd un point.
    *[other] , dont { $stripped }, cachées, perdent un point.
    }
oriflamme-tell-shift = Le Décret royal { DE($name) } déplace { $moved }, qui quitte l'emplacement { $origin }.
oriflamme-tell-idle = { $actor } n'a aucune cible.
oriflamme-tell-discard = { $actor } part à la défausse.
oriflamme-tell-discard-plot = { $actor } part à la défausse, et met ses personnages à l'œuvre.
oriflamme-tell-fall-ambush = { $actor } tombe dans l'Embuscade et part à la défausse.
oriflamme-tell-fall-trap = { $actor } tombe dans le Guet-apens et part à la défausse.
oriflamme-tell-fall-prince = { $actor } tombe avec le Prince et part à la défausse.
oriflamme-tell-fall-twin = { $actor } tombe avec le Jumeau et part à la défausse.
oriflamme-tell-fall-schemer = { $actor } se trouve à côté d'une pile et part à la défausse.
oriflamme-tell-fall-deserter = { $actor } n'a aucun personnage révélé à côté de lui et part à la défausse.
oriflamme-tell-fall-diplomat = { $actor } se retire et part à la défausse.
oriflamme-tell-give = { $actor } pose { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } sur la carte { DE($owner) } (n° { $target }).
oriflamme-tell-give-own = { $actor } pose { $amount ->
    [one] { $amount } point
    *[other] { $amount } points
    } sur la carte de sa famille (n° { $target }).
oriflamme-tell-mark = { $actor } pose un Verdict sur la carte { DE($owner) } (n° { $target }).
oriflamme-tell-bribe = { $medium ->
    [spoken] { $name } corrompt { $victim }, qui change de famille.
   *[screen] { $name } corrompt { $victim }, qui change de famille : son ancienne lettre reste sous la nouvelle.
    }
oriflamme-tell-bribe-own = { $name } corrompt une carte de sa propre famille : rien ne change.
oriflamme-tell-replace-aside = { $actor } quitte les cartes écartées et prend la place de la victime.
oriflamme-tell-replace-out = { $actor } revient en jeu, à la place de la victime.
oriflamme-tell-swap = { $name } reprend son { $card } en main, et pose une carte cachée à sa place.
oriflamme-tell-swap-seen = { $name } reprend son { $card } en main, et pose une carte cachée à sa place : { $other }.
oriflamme-tell-hide = { $actor } se cache de nouveau.
oriflamme-tell-reserve-deal = { $actor } va en réserve{ $points ->
    [0] , sans aucun point à rapporter.
    *[other] { " " }: il rapportera { $points } au début de chaque manche, et à la fin.
    }
oriflamme-tell-reserve-infiltration = { $actor } va en réserve : éliminer une carte cachée rapporte désormais davantage.
oriflamme-tell-activate = La Machination { DE($name) } fait agir { $article ->
    [l] l'{ $card }
    [la] la { $card }
    *[other] le { $card }
    } n° { $slot }.
oriflamme-tell-activate-paid = La Machination { DE($name) } dépense un point (il en reste { $left }) pour faire agir { $article ->
    [l] l'{ $card }
    [la] la { $card }
    *[other] le { $card }
    } n° { $slot }.
oriflamme-tell-collect-unspent = { $name } prend ce que sa Machination n'a pas dépensé (+{ $amount }).
oriflamme-tell-collect-unused = { $name } n'a aucun personnage à faire agir{ $amount ->
    [0] .
    *[other] , et prend les points de sa Machination (+{ $amount }).
    }
oriflamme-tell-collect-cashed = { $name } prend les points posés sur son { $card } (+{ $amount }).
oriflamme-tell-collect-income = { $actor } { $amount ->
    [0] ne rapporte rien : sa famille n'a aucune carte dans la File.
    *[other] rapporte { $amount } en début de manche.
    }
oriflamme-tell-collect-closed = La partie s'achève : { $name } prend les points de son Marché (+{ $amount }).
