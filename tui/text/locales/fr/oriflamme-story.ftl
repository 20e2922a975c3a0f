oriflamme-tell-round = Manche { $round } sur { $rounds } : { $name } pose en premier.
oriflamme-tell-resolution = La File se résout, de gauche à droite.
oriflamme-tell-end = La partie est finie : { $names } { $count ->
    [one] gagne
    *[other] gagnent ensemble
    } !
oriflamme-tell-place-left = { $name } pose { $id ->
    [hidden] une carte
    *[other] son { $card }
    } tout à gauche.
oriflamme-tell-place-right = { $name } pose { $id ->
    [hidden] une carte
    *[other] son { $card }
    } tout à droite.
oriflamme-tell-place-stack = { $name } empile { $id ->
    [hidden] une carte
    *[other] son { $card }
    } sur l'emplacement { $slot }.
oriflamme-tell-wait = { $name } attend : { $points ->
    [one] 1 point
    *[other] { $points } points
    } sur sa carte en { $slot }.
oriflamme-tell-reveal = { $name } révèle son { $card }{ $points ->
    [0] .
    [one] { " " }et prend le point posé dessus (+1).
    *[other] { " " }et prend les points posés dessus (+{ $points }).
    }
oriflamme-tell-reveal-ambush = { $name } révèle son Embuscade, qui ne rapporte jamais ses points ({ $points } de perdu).
oriflamme-tell-pay-heir = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } est le seul révélé (+{ $amount }).
oriflamme-tell-unpaid-heir = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } ne rapporte rien : un autre { $card } est révélé.
oriflamme-tell-pay-lord = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } rapporte 1{ $amount ->
    [one] { "" }
    *[other] , plus 1 par voisine de sa famille
    } (+{ $amount }).
oriflamme-tell-pay-conspiracy = Le Complot { DE($name) } rapporte ses points une seconde fois (+{ $amount }).
oriflamme-tell-unpaid-conspiracy = Le Complot { DE($name) } n'avait aucun point à doubler.
oriflamme-tell-pay-ambush = L'Embuscade { DE($name) } n'a piégé personne (+{ $amount }).
oriflamme-tell-copy = Le Changeforme { DE($name) } copie { $id ->
    [archer] l'{ $card }
    [spy] l'{ $card }
    [heir] l'{ $card }
    [assassination] l'{ $card }
    [ambush] l'{ $card }
    *[other] le { $card }
    } en { $target }.
oriflamme-tell-steal-taken = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } vole { $amount } d'Influence à { $victim }.
oriflamme-tell-steal-own = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } vole sa propre famille : rien ne change.
oriflamme-tell-steal-broke = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } ne trouve rien à voler à { $victim }.
oriflamme-tell-strike-other = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } élimine { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] { " " }; le point posé dessus est perdu.
    *[other] { " " }; les { $lost } points posés dessus sont perdus.
    }
oriflamme-tell-strike-own = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } élimine une carte de sa propre famille : { $target } (+{ $amount }){ $lost ->
    [0] .
    [one] { " " }; le point posé dessus est perdu.
    *[other] { " " }; les { $lost } points posés dessus sont perdus.
    }
oriflamme-tell-strike-itself = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) }, en bout de File, s'élimine lui-même (+{ $amount }).
oriflamme-tell-ambush = C'était une Embuscade ! { $name } gagne { $amount }.
oriflamme-tell-ambush-own = Déclenchée par sa propre famille, l'Embuscade ne rapporte que { $amount } à { $name }.
oriflamme-tell-shift = Le Décret royal { DE($name) } déplace { $target }, qui était en { $origin }.
oriflamme-tell-idle = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } n'a aucune cible.
oriflamme-tell-discard = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } a fait son œuvre et part à la défausse.
oriflamme-tell-fall = { $id ->
    [archer] L'{ $card }
    [spy] L'{ $card }
    [heir] L'{ $card }
    [assassination] L'{ $card }
    [ambush] L'{ $card }
    *[other] Le { $card }
    } { DE($name) } tombe dans l'Embuscade et part à la défausse.
