drapeau-kind-crew = Équipage
drapeau-kind-permanent = Permanente
drapeau-kind-special = Spéciale
drapeau-kind-crew-text = Sans effet : seule sa valeur compte, en duel ou à l'abordage.
drapeau-kind-permanent-text = Aucun pouvoir.
drapeau-kind-special-text = Sans effet.
drapeau-no-power = Aucun pouvoir.
drapeau-all-cards = Toutes les cartes Aventure
drapeau-part-name = { $medium ->
    [spoken] { $treasure } (morceau { $part })
   *[screen] { $treasure } { $part }
    }
drapeau-pirate-text = { $attack } en attaque, { $defence } en défense{ $support ->
        [0] {""}
       *[other] , { $support } en renfort
    }. { $power }
drapeau-every-pirate = Pour tout pirate : « { $text } »
drapeau-every-pirate-named = { $name }, pour tout pirate : « { $text } »
drapeau-unnamed = Règle commune
drapeau-namesake = { $name } n° { $number }
drapeau-exact-text = { $own } (Règle exacte : { $built })
drapeau-plus = +{ $count }
drapeau-minus = -{ $count }

# A card's text is one sentence for each of its powers. The first letter of each is made a capital.

## When an effect happens. $effect is one of the clauses below.
drapeau-when-played = { $effect }.
drapeau-when-then = Puis { $effect }.
drapeau-when-laid = Quand vous la posez, { $effect }.
drapeau-when-each-turn = À chaque tour, après votre pioche, { $effect }.
drapeau-when-you-pass = Quand vous passez, { $effect }.
drapeau-when-you-attack = Quand vous { $fight ->
       *[any] attaquez
        [duel] lancez un duel
        [boarding] abordez
    }, { $effect }.
drapeau-when-you-are-attacked = Quand on vous { $fight ->
       *[any] attaque
        [duel] défie en duel
        [boarding] aborde
    }, { $effect }.
drapeau-when-you-flee = Quand vous fuyez, { $effect }.
drapeau-when-enemy-flees = Quand un rival vous fuit, { $effect }.
drapeau-when-you-stay-out = Quand vous restez à l'écart d'un abordage, { $effect }.
drapeau-when-you-win = Quand vous gagnez { $fight }, { $effect }.
drapeau-when-you-lose = Quand vous perdez { $fight }, { $effect }.
drapeau-when-turned = Retournée : après { $fight }, { $effect }.
drapeau-when-you-win-turned = Si vous la retournez et gagnez { $fight }, { $effect }.
drapeau-when-you-lose-turned = Si vous la retournez et perdez { $fight }, { $effect }.

## What happens. With "-own", it happens to the card's player. With "-seen", they look at the cards and pick.
drapeau-effect-draw = { $who } pioche { $cards }
drapeau-effect-draw-own = piochez { $cards }
drapeau-effect-salvage-card = { $who } prend { $cards } dans la défausse
drapeau-effect-salvage-card-own = prenez { $cards } dans la défausse
drapeau-effect-salvage-treasure = { $who } fouille l'île et y prend { $cards }
drapeau-effect-salvage-treasure-own = fouillez l'île et prenez-y { $cards }
drapeau-effect-take = prenez { $cards } { $from }
drapeau-effect-take-given = { $who } vous donne { $cards } de son choix
drapeau-effect-take-seen = regardez { $what ->
        [treasure] la cale
       *[card] la main
    } { $whose } et prenez-y { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
drapeau-effect-give = donnez { $cards } { $to }
drapeau-effect-discard = { $who } défausse { $cards }
drapeau-effect-discard-own = défaussez { $cards }
drapeau-effect-discard-seen = regardez la main { $whose } et défaussez-en { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
drapeau-effect-destroy = détruisez { $count ->
        [one] une permanente
       *[other] { $count } permanentes
    } { $whose }
drapeau-effect-throw = { $who } jette à la mer { $cards } de son choix
drapeau-effect-throw-own = jetez { $cards } à la mer
drapeau-effect-sink = { $who } perd en mer { $cards }
drapeau-effect-sink-own = vous perdez en mer { $cards }
drapeau-effect-sink-seen = regardez la cale { $whose } et jetez-en { $count ->
        [one] une carte
       *[other] { $count } cartes
    } à la mer
drapeau-effect-swap = regardez { $what ->
        [treasure] la cale
       *[card] la main
    } { $whose }, prenez-y une carte, puis donnez-lui-en une{ $count ->
        [one] {""}
       *[other] , { $count } fois de suite
    }
drapeau-effect-look = regardez { $what ->
        [treasure] la cale
       *[card] la main
    } { $whose }
drapeau-effect-pass-left = chaque pirate passe { $cards } à sa gauche
drapeau-effect-pass-right = chaque pirate passe { $cards } à sa droite
drapeau-effect-stall = { $who } perd sa prochaine action
drapeau-effect-stall-own = vous perdez votre prochaine action
drapeau-effect-seize-flag = prenez le Drapeau noir
drapeau-effect-look-island = regardez les cartes de l'île
drapeau-effect-act-again = jouez { $count ->
        [one] une autre action
       *[other] { $count } autres actions
    }
drapeau-effect-duel-flag = défiez le Drapeau noir : si vous gagnez, prenez le drapeau
drapeau-effect-duel = défiez { $whom } en duel
drapeau-effect-duel-prize = défiez { $whom } en duel : si vous gagnez, vous choisissez votre prise
drapeau-effect-board = abordez { $whom }
drapeau-effect-board-by-surprise = abordez { $whom }, qui ne peut pas fuir

## $cards
drapeau-cards-card = { $count ->
        [one] une carte Aventure
       *[other] { $count } cartes Aventure
    }
drapeau-cards-card-random = { $count ->
        [one] une carte Aventure au hasard
       *[other] { $count } cartes Aventure au hasard
    }
drapeau-cards-treasure = { $count ->
        [one] une carte Trésor
       *[other] { $count } cartes Trésor
    }
drapeau-cards-treasure-random = { $count ->
        [one] une carte Trésor au hasard
       *[other] { $count } cartes Trésor au hasard
    }
drapeau-cards-permanent = { $count ->
        [one] une permanente
       *[other] { $count } permanentes
    }

## $who, $whom, $whose, $from and $to. All are singular.
drapeau-who = { $who ->
       *[a-pirate] un rival
        [that-pirate] il
        [flag] le Drapeau noir
        [last-flag] son ancien détenteur
        [left] le joueur suivant
        [right] le joueur précédent
        [others] chaque rival
        [everyone] chaque pirate
        [enemy] l'ennemi
        [fleeing] qui vous fuit
        [enemy-allies] chaque allié adverse
    }
drapeau-whom = { $who ->
       *[a-pirate] un rival
        [that-pirate] ce rival
        [flag] le Drapeau noir
        [last-flag] son ancien détenteur
        [left] le joueur suivant
        [right] le joueur précédent
        [others] chaque rival
        [everyone] chaque pirate
        [enemy] l'ennemi
        [enemy-allies] chaque allié adverse
    }
drapeau-whose = { $who ->
       *[a-pirate] d'un rival
        [that-pirate] de ce rival
        [flag] du Drapeau noir
        [last-flag] de son ancien détenteur
        [left] du joueur suivant
        [right] du joueur précédent
        [others] de chaque rival
        [everyone] de chaque pirate
        [enemy] de l'ennemi
        [fleeing] de qui vous fuit
        [enemy-allies] de chaque allié adverse
    }
drapeau-from = { $who ->
       *[a-pirate] à un rival
        [that-pirate] à ce rival
        [flag] au Drapeau noir
        [last-flag] à son ancien détenteur
        [left] au joueur suivant
        [right] au joueur précédent
        [others] à chaque rival
        [everyone] à chaque pirate
        [enemy] à l'ennemi
        [fleeing] à qui vous fuit
        [enemy-allies] à chaque allié adverse
    }
drapeau-to = { $who ->
       *[a-pirate] à un rival
        [that-pirate] à ce rival
        [flag] au Drapeau noir
        [last-flag] à son ancien détenteur
        [left] au joueur suivant
        [right] au joueur précédent
        [others] à chaque rival
        [everyone] à chaque pirate
        [enemy] à l'ennemi
        [fleeing] à qui vous fuit
        [enemy-allies] à chaque allié adverse
    }

## Numbers in a fight: a ship's, then a card's own. $amount has a sign, and $count has none.
drapeau-bonus-ship = { $amount } { $where }.
drapeau-bonus-ship-per = { $where }, { $amount } { $per }.
drapeau-bonus-enemy = { $amount } pour l'ennemi { $where }.
drapeau-bonus-enemy-per = { $where }, { $amount } pour l'ennemi { $per }.
drapeau-bonus-more = Vaut { $count } de plus { $where }.
drapeau-bonus-more-per = { $where }, vaut { $count } de plus { $per }.
drapeau-bonus-less = Vaut { $count } de moins { $where }.
drapeau-bonus-less-per = { $where }, vaut { $count } de moins { $per }.
drapeau-bonus-worth = Vaut { $count } { $where }.
drapeau-bonus-worth-per = { $where }, vaut { $count } { $per }.
drapeau-bonus-copy = { $where }, vaut autant que la meilleure carte retournée par l'ennemi.
drapeau-bonus-then = Puis { $amount }.
drapeau-per-ally = par allié de votre camp
drapeau-per-enemy-ally = par allié du camp adverse
drapeau-per-treasure = par carte dans votre cale
drapeau-per-enemy-treasure = par carte dans la cale ennemie
drapeau-per-permanent = par permanente sur votre navire
drapeau-per-enemy-permanent = par permanente sur le navire ennemi

## $where
drapeau-where-any = { $role ->
       *[any] dans tout combat
        [attacker] quand vous attaquez
        [defender] quand on vous attaque
    }
drapeau-where-duel = { $role ->
       *[any] en duel
        [attacker] quand vous lancez un duel
        [defender] quand on vous défie en duel
    }
drapeau-where-boarding = { $role ->
       *[any] dans un abordage
        [attacker] quand vous abordez
        [defender] quand on vous aborde
        [captain] quand vous êtes capitaine
        [ally] quand vous ralliez un camp
        [attacking-side] dans le camp qui aborde
        [defending-side] dans le camp abordé
    }

## $fight
drapeau-a-any = un combat
drapeau-a-duel = un duel
drapeau-a-boarding = un abordage
drapeau-fight-any = { $fight }
drapeau-fight-attacker = { $fight } comme attaquant
drapeau-fight-defender = { $fight } comme défenseur
drapeau-fight-captain = { $fight } comme capitaine
drapeau-fight-ally = { $fight } comme allié
drapeau-fight-attacking-side = { $fight } du côté de l'attaque
drapeau-fight-defending-side = { $fight } du côté de la défense

## Tricks
drapeau-trick-send-back = Retournée dans { $fight }, elle renvoie en main { $count ->
        [one] une carte cachée
       *[other] { $count } cartes cachées
    } de l'ennemi.
drapeau-trick-cancel = Retournée dans { $fight }, elle annule { $count ->
        [one] la meilleure carte retournée
       *[other] les { $count } meilleures cartes retournées
    } par l'ennemi.
drapeau-trick-reverse = { $where }, la carte la plus faible compte comme la plus forte.

## Guards
drapeau-guard-special = Aucune spéciale ne peut vous viser.
drapeau-guard-special-once = Défaussez cette permanente pour annuler une spéciale qui vous vise.
drapeau-guard-duel = Personne ne peut vous défier, sauf en duel final.
drapeau-guard-duel-once = Défaussez cette permanente pour refuser un duel, sauf le duel final.
drapeau-guard-boarding = Personne ne peut vous aborder.
drapeau-guard-boarding-once = Défaussez cette permanente pour annuler l'abordage de votre navire.
drapeau-guard-flight-loss = Vous fuyez sans perdre de carte Trésor.
drapeau-guard-flight-loss-once = Quand vous fuyez, vous perdez cette permanente au lieu d'une carte Trésor.
drapeau-guard-ally-loot = Les alliés adverses ne pillent pas votre cale.

## Perks
drapeau-perk-boarding_cards = { $count ->
        [one] Vous pouvez engager une carte de plus par abordage.
       *[other] Vous pouvez engager { $count } cartes de plus par abordage.
    }
drapeau-perk-no_flight = Un navire que vous abordez ne peut pas fuir.
drapeau-perk-wins_ties = En duel, vous gagnez à égalité.
drapeau-perk-draw = { $count ->
        [one] Une carte de plus quand vous choisissez la pioche Aventure.
       *[other] { $count } cartes de plus quand vous choisissez la pioche Aventure.
    }
drapeau-perk-dig = { $count ->
        [one] Une carte de plus quand vous choisissez la pioche Trésor.
       *[other] { $count } cartes de plus quand vous choisissez la pioche Trésor.
    }
drapeau-perk-hold = Votre cale peut contenir { $count } cartes.
drapeau-perk-permanents = { $count ->
        [one] Votre navire ne peut porter qu'une permanente.
       *[other] Votre navire peut porter { $count } permanentes.
    }

## A power in a few words, for two rows of 12 cells.
drapeau-brief-when = { $when ->
       *[played] { $effect }
        [laid] posée : { $effect }
        [each-turn] par tour : { $effect }
        [you-pass] passe : { $effect }
        [you-flee] fuite : { $effect }
        [enemy-flees] il fuit : { $effect }
        [you-stay-out] neutre : { $effect }
        [you-attack] attaque : { $effect }
        [you-are-attacked] attaqué : { $effect }
        [you-win] victoire : { $effect }
        [you-lose] défaite : { $effect }
    }
drapeau-brief-draw = { $whose ->
       *[own] {""}
        [one] rival{" "}
        [all] tous{" "}
    }+{ $count } { $things }
drapeau-brief-discard = { $whose ->
       *[own] {""}
        [one] rival{" "}
        [all] tous{" "}
    }-{ $count } { $things }
drapeau-brief-things = { $what ->
       *[card] { $count ->
            [one] carte
           *[other] cartes
        }
        [treasure] { $count ->
            [one] morceau
           *[other] morceaux
        }
        [permanent] { $count ->
            [one] permanente
           *[other] permanentes
        }
    }
drapeau-brief-salvage = { $what ->
       *[card] fouille la défausse
        [treasure] fouille l'île
    }
drapeau-brief-take = vole { $count } { $things }
drapeau-brief-give = donne { $count } { $things }
drapeau-brief-swap = troque { $count } { $things }
drapeau-brief-look = voit { $what ->
       *[card] une main
        [island] l'île
        [treasure] { $whose ->
            [all] les cales
           *[one] une cale
        }
    }
drapeau-brief-pass-left = on passe { $count } { $things }
drapeau-brief-pass-right = on passe { $count } { $things }
drapeau-brief-stall = { $whose ->
        [own] perd une action
       *[one] prive d'une action
    }
drapeau-brief-seize-flag = prend le drapeau
drapeau-brief-act-again = { $count ->
        [one] rejoue
       *[other] { $count } actions de plus
    }
drapeau-brief-duel = duel
drapeau-brief-duel-prize = duel, prise au choix
drapeau-brief-duel-flag = duel pour le drapeau
drapeau-brief-board = aborde
drapeau-brief-board-by-surprise = aborde, sans fuite
drapeau-brief-copy = copie la meilleure
drapeau-brief-bonus = { $amount } { $kind ->
       *[any] en combat
        [duel] en duel
        [boarding] à l'abordage
        [attacker] en attaque
        [attacking-side] en attaque
        [defender] en défense
        [defending-side] en défense
        [captain] en capitaine
        [ally] en renfort
    }
drapeau-brief-enemy = { $amount } à l'ennemi
drapeau-brief-per = { $amount } par { $kind ->
       *[ally] allié
        [enemy-ally] allié adverse
        [treasure] morceau
        [enemy-treasure] morceau adverse
        [permanent] permanente
        [enemy-permanent] permanente adverse
    }
drapeau-brief-send-back = renvoie une carte
drapeau-brief-cancel = annule la meilleure
drapeau-brief-reverse = inverse un duel
drapeau-brief-guard = { $threat ->
       *[special] contre { $once ->
            [1] une spéciale
           *[0] les spéciales
        }
        [duel] contre { $once ->
            [1] un duel
           *[0] les duels
        }
        [boarding] contre { $once ->
            [1] un abordage
           *[0] tout abordage
        }
        [flight-loss] { $once ->
            [1] une fuite sans perte
           *[0] fuit sans perte
        }
        [ally-loot] cale fermée aux alliés
    }
drapeau-brief-perk = { $perk ->
       *[boarding_cards] en engage { $count } de plus
        [no_flight] empêche de fuir
        [wins_ties] gagne les duels nuls
        [draw] pioche Aventure +{ $count }
        [dig] pioche Trésor +{ $count }
        [hold] cale de { $count }
        [permanents] { $count } permanentes
    }
