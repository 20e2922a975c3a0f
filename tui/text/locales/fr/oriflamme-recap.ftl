# The routine of a round
oriflamme-recap-placed = Poses : { $items }.
oriflamme-recap-left = { $name } à gauche
oriflamme-recap-right = { $name } à droite
oriflamme-recap-stack = { $medium ->
    [spoken] { $name } sur l'emplacement { $slot }
   *[screen] { $name } sur le n° { $slot }
    }
oriflamme-recap-waited = { $names } { $count ->
    [one] attend
    *[other] attendent
    }{ $medium ->
    [spoken] .
   *[screen] { " " }: un point de plus par carte.
    }
oriflamme-recap-gained = { $medium ->
    [spoken] { $items }.
   *[screen] Gains : { $items }.
    }
oriflamme-recap-gain = { $medium ->
    [spoken] { $name } gagne { $amount }
   *[screen] { $name } +{ $amount } ({ $card })
    }

# How a step's line opens and ends
oriflamme-recap-who = { $revealed ->
    [1] { oriflamme-recap-revealing } et
    *[0] { $actor }
    }
oriflamme-recap-revealing = { $name } révèle { $article ->
    [la] sa
    *[other] son
    } { $card }
oriflamme-recap-end = { $changes ->
    [0] .
    *[other] { $medium ->
        [spoken] { " " }: { $figures }.
       *[screen] { " " }({ $figures }).
        }
    }
oriflamme-recap-up = { $medium ->
    [spoken] { $name } gagne { $amount }
   *[screen] { $name } +{ $amount }
    }
oriflamme-recap-down = { $medium ->
    [spoken] { $name } perd { $amount }
   *[screen] { $name } -{ $amount }
    }

oriflamme-recap-reveals = { oriflamme-recap-revealing }{ oriflamme-recap-end }
oriflamme-recap-earns = { $actor } rapporte { $amount }.
oriflamme-recap-eliminates = { oriflamme-recap-who } élimine { $victim }{ oriflamme-recap-end }
oriflamme-recap-itself = { $actor } s'élimine lui-même{ oriflamme-recap-end }
oriflamme-recap-fells = { $actor } frappe { $victim }{ oriflamme-recap-end }
oriflamme-recap-replaces = { $actor } élimine et remplace { $victim }{ oriflamme-recap-end }
oriflamme-recap-caught = { $actor } périt dans { $victim }{ oriflamme-recap-end }
oriflamme-recap-springs = { $actor } déclenche { $victim }{ oriflamme-recap-end }
oriflamme-recap-robs = { oriflamme-recap-who } vole { $victim }{ oriflamme-recap-end }
oriflamme-recap-drains = { oriflamme-recap-who } nuit à { $victim }{ oriflamme-recap-end }
oriflamme-recap-moves = { $actor } déplace { $victim }{ oriflamme-recap-end }
oriflamme-recap-bribes = { $actor } rallie { $victim }{ oriflamme-recap-end }
oriflamme-recap-marks = { $actor } pose un Verdict sur la carte { $slot }, à { $victim }{ oriflamme-recap-end }
oriflamme-recap-twin = { $actor } amène son Jumeau{ oriflamme-recap-end }
oriflamme-recap-first-twin = { $actor } amène son Jumeau, qui gagne et tombe avec lui{ oriflamme-recap-end }
oriflamme-recap-reserves = { $actor } va en réserve{ $points ->
    [0] { "" }
    *[other] , et paiera { $points } par manche
    }{ oriflamme-recap-end }
oriflamme-recap-swaps = { $name } échange son { $card } contre une carte cachée{ oriflamme-recap-end }
oriflamme-recap-leaves = { $actor } part à la défausse{ oriflamme-recap-end }
