# Oriflamme's table
lines-oriflamme-slot = Emplacement { $slot }, { $name } : { $side ->
    [up] { $card }
    [down] { $card }, face cachée
   *[hidden] carte cachée
    }{ $points ->
    [0] { "" }
    [one] , 1 point
   *[other] , { $points } points
    }{ $verdict ->
    [0] { "" }
   *[other] , avec un Verdict
    }{ $covered ->
    [0] .
    [one] , sur 1 carte.
   *[other] , sur { $covered } cartes.
    }
lines-oriflamme-family = { $name } : { $influence } d'Influence.
lines-oriflamme-goal = But : avoir le plus d'Influence après six manches.
lines-oriflamme-laid = { $card } en { $slot }
lines-oriflamme-round = Manche { $round } sur { $rounds }.{ $round ->
    [1] { "" }
   *[other] { " " }Influence : { $scores }.
    }
lines-oriflamme-beside = côtoie { $card }.
lines-oriflamme-covering = couvre { $card }{ $points ->
    [0] .
    [one] { " " }et 1 point.
   *[other] { " " }et { $points } points.
    }
lines-oriflamme-stakes = { $points ->
    [0] aucun point
    [one] 1 point
   *[other] { $points } points
    }{ $covered ->
    [0] .
    [one] , sur 1 carte.
   *[other] , sur { $covered } cartes.
    }

# Drapeau Noir's table
lines-drapeau-ship = { $name }, { $pirate } : { $hold ->
    [0] aucune carte Trésor
    [one] 1 carte Trésor
   *[other] { $hold } cartes Trésor
    }, { $hand ->
    [0] aucune carte
    [one] 1 carte
   *[other] { $hand } cartes
    } en main, valeur de combat { $combat }{ $count ->
    [0] .
   *[other] , avec { $permanents }.
    }
lines-drapeau-score = { $name } : { $count ->
    [0] aucune carte Trésor
    [one] 1 carte Trésor
   *[other] { $count } cartes Trésor
    }{ $best ->
    [0] .
   *[other] , meilleur trésor { $best } sur { $parts }.
    }
lines-drapeau-goal = But : réunir les quatre morceaux d'un trésor, puis avoir le Drapeau noir ou battre son détenteur en duel.
lines-drapeau-flag = { $holder } a le Drapeau noir, qui ira ensuite à { $next }.
lines-drapeau-pile = { $count ->
    [0] Aucune carte
    [one] 1 carte
   *[other] { $count } cartes
    } { $pile ->
    [adventure] dans la pioche Aventure.
    [discard] dans la défausse.
    [treasure] dans la pioche Trésor.
   *[island] sur l'île.
    }
lines-drapeau-hold = Cale : { $treasures }.
lines-drapeau-parts = { $treasure }, { $count ->
    [one] morceau
   *[other] morceaux
    } { $numbers }
lines-drapeau-hand = Main : { $cards }.
lines-drapeau-treasure = { $name } : un trésor en { $parts } morceaux.
lines-drapeau-duel = { $attacker } attaque { $defender }{ $claim ->
    [higher] , qui dit avoir la carte la plus forte.
    [lower] , qui dit avoir la carte la plus faible.
   *[none] .
    }
lines-drapeau-attack = Attaque { $total } : { $names }.
lines-drapeau-defence = Défense { $total } : { $names }.
lines-drapeau-laid = { $name } a engagé : { $cards }.
lines-drapeau-forgotten = Tapez main pour réentendre vos cartes.
lines-drapeau-laid-card = { $side ->
    [up] { $card } face visible
    [down] { $card }
   *[hidden] une carte cachée
    }
lines-drapeau-fights = { $name } : { $duels ->
    [0] aucun duel gagné
    [one] 1 duel gagné
   *[other] { $duels } duels gagnés
    }, { $boardings ->
    [0] aucun abordage gagné.
    [one] 1 abordage gagné.
   *[other] { $boardings } abordages gagnés.
    }
lines-drapeau-island = { $count ->
    [one] 1 carte.
   *[other] { $count } cartes.
    }
lines-drapeau-target = { $hold ->
    [0] aucune carte Trésor
    [one] 1 carte Trésor
   *[other] { $hold } cartes Trésor
    }{ $deed ->
    [board] , valeur de combat { $combat }.
    [permanent] . À bord : { $permanents }.
    [treasure] .
   *[other] , { $hand ->
        [0] aucune carte
        [one] 1 carte
       *[other] { $hand } cartes
        } en main.
    }
lines-drapeau-held = { $count ->
    [0] vous n'en avez aucun morceau.
    [one] vous en avez 1 morceau.
   *[other] vous en avez { $count } morceaux.
    }
lines-drapeau-loot = pour piller { $name }, qui { $count ->
    [0] n'a aucune carte Trésor.
    [one] a 1 carte Trésor.
   *[other] a { $count } cartes Trésor.
    }
lines-drapeau-full = { $names } { $count ->
    [one] a
   *[other] ont
    } assez de cartes pour un trésor.
