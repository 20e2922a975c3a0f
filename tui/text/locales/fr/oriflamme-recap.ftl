# The routine of a round
oriflamme-recap-placed = Poses : { $items }.
oriflamme-recap-left = { $name } à gauche
oriflamme-recap-right = { $name } à droite
oriflamme-recap-stack = { $name } en pile
oriflamme-recap-stacks = { $name } empile une carte.
oriflamme-recap-waits = { $name } attend : { $points ->
    [one] { $points } point
    *[other] { $points } points
    } sur sa carte.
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
    [spoken] { $name } gagne { $amount } ({ $card })
   *[screen] { $name } +{ $amount } ({ $card })
    }

# A step's line is its deed, then what it did to Influence.
oriflamme-recap-line = { $deed }{ $changes ->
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

oriflamme-recap-reveals = { $name } révèle { $article ->
    [la] sa
    *[other] son
    } { $card }
oriflamme-recap-earns = { $actor } rapporte { $amount }
oriflamme-recap-eliminates = { $revealed ->
    [1] { $name } révèle { $article ->
        [la] sa
        *[other] son
        } { $card } et
    *[0] { $actor }
    } élimine { $victim }
oriflamme-recap-itself = { $actor } s'élimine lui-même
oriflamme-recap-deserts = { $actor } élimine { $victim }, puis fuit
oriflamme-recap-replaces = { $actor } élimine et remplace { $victim }
oriflamme-recap-caught = { $actor } périt dans { $victim }
oriflamme-recap-springs = { $actor } déclenche { $victim }
oriflamme-recap-robs = { $revealed ->
    [1] { $name } révèle { $article ->
        [la] sa
        *[other] son
        } { $card } et
    *[0] { $actor }
    } vole { $victim }
oriflamme-recap-drains = { $revealed ->
    [1] { $name } révèle { $article ->
        [la] sa
        *[other] son
        } { $card } et
    *[0] { $actor }
    } nuit à { $victim }
oriflamme-recap-moves = { $actor } déplace { $victim }
oriflamme-recap-copies = { $name } révèle son Changeforme, qui agit en { $model }
oriflamme-recap-bribes = { $actor } rallie { $victim }
oriflamme-recap-marks = { $actor } pose un Verdict sur une carte { DE($victim) }
oriflamme-recap-gives = { $actor } pose { $points ->
    [one] un point
    *[other] { $points } points
    } sur une carte { DE($victim) }
oriflamme-recap-twin = { $actor } amène son Jumeau
oriflamme-recap-first-twin = { $actor } amène son Jumeau : +1 par manche, mais ils tombent ensemble
oriflamme-recap-reserves = { $actor } va en réserve{ $points ->
    [0] { "" }
    *[other] , et paiera { $points } par manche
    }
oriflamme-recap-swaps = { $name } échange son { $card } contre une carte cachée
oriflamme-recap-leaves = { $actor } part à la défausse
