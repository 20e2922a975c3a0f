# Questions
drapeau-ask-draw = { $name }, où piochez-vous ?
drapeau-ask-draw-stalled = { $name }, pas d'action ce tour-ci, mais vous piochez quand même. Où ?
drapeau-ask-act = { $name }, choisissez une action.
drapeau-ask-act-again = { $name }, il vous reste { $count ->
        [one] une action
       *[other] { $count } actions
    }.
drapeau-ask-act-complete = { $name }, votre trésor est complet, et vous avez le drapeau !
drapeau-ask-act-final = { $name }, votre trésor est complet ! Une action, puis le duel final.
drapeau-ask-play = Quelle carte spéciale jouez-vous ?
drapeau-ask-lay = Quelle carte permanente posez-vous sur votre navire ?
drapeau-ask-duel = Qui défiez-vous en duel ?
drapeau-ask-board = Quel navire abordez-vous ?
drapeau-ask-aim = { $card } : contre qui ?
drapeau-ask-permanent = { $card } : quelle permanente ?
drapeau-ask-because = { $source } : { $question }
drapeau-ask-after-full-hand = Avec { $count } cartes en main, pas de pioche Aventure. { $question }
drapeau-ask-search = { $name }, quelle carte prenez-vous sur l'île ?
drapeau-ask-take = { $name }, quelle carte prenez-vous à { $other } ?
drapeau-ask-give = { $name }, quelle carte Trésor donnez-vous à { $other } ?
drapeau-ask-sink = { $name }, quelle carte Trésor { DE($other) } jetez-vous à la mer ?
drapeau-ask-jettison-overflow = { $name }, votre cale déborde. Quelle carte jetez-vous à la mer ?
drapeau-ask-jettison-flight = { $name }, quelle carte jetez-vous à la mer pour fuir ?
drapeau-ask-jettison-thrown = { $name }, quelle carte jetez-vous à la mer ?
drapeau-ask-card-take = { $name }, quelle carte prenez-vous dans la main { DE($other) } ?
drapeau-ask-card-give = { $name }, quelle carte de votre main donnez-vous à { $other } ?
drapeau-ask-card-discard = { $name }, quelle carte de votre main défaussez-vous ?
drapeau-ask-card-discard-seen = { $name }, quelle carte faites-vous défausser à { $other } ?
drapeau-ask-salvage = { $name }, quelle carte prenez-vous dans la défausse, aux yeux de tous ?
drapeau-ask-permanent-take = { $name }, quelle permanente prenez-vous à { $other } ?
drapeau-ask-permanent-give = { $name }, laquelle de vos permanentes donnez-vous à { $other } ?
drapeau-ask-permanent-discard = { $name }, laquelle de vos permanentes défaussez-vous ?
drapeau-ask-permanent-destroy = { $name }, quelle permanente { DE($other) } détruisez-vous ?
drapeau-ask-permanent-overflow = { $name }, votre navire porte trop de permanentes. Laquelle défaussez-vous ?
drapeau-ask-guard-special = { $name }, { $other } joue { $card } contre vous. Contrez-vous ?
drapeau-ask-guard-duel = { $name }, { $other } vous défie en duel. Contrez-vous ce duel ?
drapeau-ask-guard-boarding = { $name }, { $other } va vous aborder. Contrez-vous cet abordage ?
drapeau-ask-commit = { $name }, choisissez votre carte. Vous devinerez laquelle est la plus forte.
drapeau-ask-commit-defending = { $name }, choisissez votre carte. Vous gagnez si { $other } se trompe.
drapeau-ask-claim = { $name }, qu'annoncez-vous ? Vous pouvez mentir.
drapeau-ask-call-higher = { $name }, la carte { DE($other) } est-elle vraiment PLUS FORTE ?
drapeau-ask-call-lower = { $name }, la carte { DE($other) } est-elle vraiment PLUS FAIBLE ?
drapeau-ask-flight = { $name }, { $other } vous aborde ! Combattre ou fuir ?
drapeau-ask-rally = { $name }, prenez-vous parti ?
drapeau-ask-muster = { $count ->
        [one] { $name }, engagez une carte face cachée, ou aucune.
       *[other] { $name }, engagez jusqu'à { $count } cartes, dans l'ordre où les retourner.
    }
drapeau-ask-muster-more = { $count ->
        [one] { $name }, engagez une autre carte, ou arrêtez-vous là.
       *[other] { $name }, engagez encore jusqu'à { $count } cartes, ou arrêtez-vous là.
    }
drapeau-ask-combat = { $name }, il manque { $count ->
        [one] { $count } point
       *[other] { $count } points
    } à votre camp. Retournez-vous une carte ?
drapeau-ask-loot = { $name }, que prenez-vous à { $other } ?

# Buttons
drapeau-do-draw-adventure = Cartes Aventure
drapeau-do-draw-treasure = Pioche Trésor
drapeau-do-draw-island = Fouiller l'île
drapeau-do-play = Spéciale
drapeau-do-play-detail = { $first ->
        [0] Jouez une spéciale pour son effet.
       *[1] Jouez une carte spéciale pour son effet. Elle est ensuite défaussée.
    }
drapeau-do-lay = Permanente
drapeau-do-lay-detail = { $first ->
        [0] Posez une permanente : votre navire en porte { $count } au plus.
       *[1] Posez une permanente sur votre navire ({ $count } au plus). Son pouvoir reste actif.
    }
drapeau-do-duel = Duel
drapeau-do-duel-detail = { $first ->
        [0] Un bluff, pour une carte Trésor au hasard.
       *[1] Une carte cachée chacun : devinez la plus forte. Le vainqueur prend une carte Trésor au hasard.
    }
drapeau-do-board = Abordage
drapeau-do-board-detail = { $first ->
        [0] Un combat, pour le butin de votre choix.
       *[1] Une épreuve de force, où chacun peut prendre parti. Le vainqueur choisit son butin.
    }
drapeau-do-pass = Passer
drapeau-do-pass-detail = Ne rien faire de plus ce tour-ci.
drapeau-do-pass-wins = Passer et gagner
drapeau-do-wins = { $label } : gagner
drapeau-do-claim-higher = La mienne est plus forte
drapeau-do-claim-lower = La mienne est plus faible
drapeau-do-call-true = Vrai
drapeau-do-call-false = Faux
drapeau-do-fight = Combattre
drapeau-do-flee = Fuir
drapeau-do-join-attacker = Aider { $attacker }
drapeau-do-join-defender = Aider { $defender }
drapeau-do-abstain = Rester à l'écart
drapeau-do-ready = S'arrêter là
drapeau-do-ready-none = Ne rien engager
drapeau-do-flip = Retourner { $medium ->
        [spoken] votre { $number ->
            [1] première carte
            [2] deuxième carte
            [3] troisième carte
           *[other] carte { $number }
        }
       *[screen] la { $number ->
            [1] 1re
           *[other] { $number }e
        }
    }
drapeau-do-flip-seen = Retourner { $card }
drapeau-do-keep = Ne rien retourner
drapeau-do-loot-treasure = Une carte Trésor
drapeau-do-loot-nothing = Rien
drapeau-do-block = Contrer : { $card }
drapeau-do-allow = Laisser faire
drapeau-cannot-play = Vous n'avez aucune spéciale jouable pour l'instant.
drapeau-cannot-lay = Vous n'avez aucune permanente en main.
drapeau-cannot-duel = Aucun navire ne peut être défié : il lui faut une carte Trésor.
drapeau-cannot-board = Aucun navire ne peut être abordé : il faut qu'il y ait de quoi piller.
drapeau-cannot-aim = Cette spéciale ne peut viser aucun navire pour l'instant.
drapeau-cannot-reach = Un pouvoir protège ce navire : { $source }.

# Preparing cards
drapeau-ahead = { $count ->
        [one] Engagez une carte face cachée, ou aucune.
       *[other] Engagez jusqu'à { $count } cartes, dans l'ordre où les retourner.
    }
drapeau-ahead-more = Après { $cards }, engagez une autre carte, ou arrêtez-vous là.
drapeau-ahead-card = { $first ->
        [0] Ajoute { $worth } si vous la retournez.
       *[1] Ajoute { $worth } si vous la retournez ; sinon, elle revient en main.
    }
drapeau-ahead-enough = Votre choix sera joué pour vous, une fois les camps connus.
drapeau-ahead-later = Voir d'abord les camps
drapeau-ahead-later-detail = L'appareil vous reviendra, une fois les camps connus.

# What a move will do
drapeau-preview-adventure = { $count ->
        [one] Piochez une carte Aventure, à jouer ou à engager au combat.
       *[other] Piochez { $count } cartes Aventure, à jouer ou à engager au combat.
    }
drapeau-preview-treasure = { $count ->
        [one] Mettez en cale la première carte de la pioche Trésor.
       *[other] Mettez en cale les { $count } premières cartes de la pioche Trésor.
    }
drapeau-preview-island = { $count ->
        [one] Prenez la seule carte de l'île.
       *[other] Regardez en secret les { $count } cartes de l'île, et prenez-en une.
    }
drapeau-preview-bonus = Bonus compris : { $sources }.
drapeau-preview-pirate = Vous êtes { $pirate } : « { $text } »
drapeau-preview-overflow = Cale pleine : vous jetterez { $count ->
        [one] une carte
       *[other] { $count } cartes
    } à la mer.
drapeau-preview-win = Finissez votre tour avec le trésor et le drapeau : la partie est à vous.
drapeau-preview-wins = La victoire est assurée !
drapeau-preview-final = Passez tout de suite au duel final contre { $name }, pour la victoire.
drapeau-preview-target = { $name } a { $goods }, et { $count ->
        [0] la main vide
        [one] 1 carte en main
       *[other] { $count } cartes en main
    }.
drapeau-preview-duel = Gagnez { $count ->
        [one] la seule carte Trésor { DE($name) }
       *[other] au hasard une des { $count } cartes Trésor { DE($name) }
    }, ou perdez-en une. { $name } a { $hand } { $hand ->
        [one] carte
       *[other] cartes
    } en main.
drapeau-preview-duel-chosen = Gagnez { $count ->
        [one] la seule carte Trésor { DE($name) }
       *[other] au choix une des { $count } cartes Trésor { DE($name) }
    }, ou perdez-en une au hasard. { $name } a { $hand } { $hand ->
        [one] carte
       *[other] cartes
    } en main.
drapeau-preview-power = { $when ->
        [you-win] Victoire
        [you-lose] Défaite
       *[other] { $source }
    } : { $effect }.
drapeau-preview-their-power = { $source } ({ $name }) : « { $effect } ».
drapeau-preview-may-block = { $name } peut contrer avec { $source }.
drapeau-preview-block = Rien ne se passe, et vous défaussez { $card }.
drapeau-preview-allow = Vous gardez votre permanente pour plus tard.
drapeau-preview-totals = Attaque { $attack }, défense { $defence }, avant les cartes.
drapeau-preview-joined = On passe de { $was } contre { $against } à { $attack } contre { $defence }, plus votre carte.
drapeau-preview-joined-same = Attaque { $attack }, défense { $defence }, plus votre carte.
drapeau-preview-fight = Le vainqueur pille le vaincu.
drapeau-preview-per-ally = Chaque allié { DE($other) } donne { $amount } à { $name }.
drapeau-preview-flee = Jetez à la mer la carte Trésor de votre choix, et l'abordage prend fin.
drapeau-preview-flee-free = L'abordage prend fin, et un pouvoir vous évite toute perte : { $source }.
drapeau-preview-flee-once = L'abordage prend fin. Vous défaussez { $source }, et gardez toutes vos cartes Trésor.
drapeau-preview-join = Victoire : pillez une carte { DE($name) }.
drapeau-preview-ally-unsafe = Attention : { $cards }.
drapeau-preview-hold-guarded = Un pouvoir ferme cette cale aux alliés : { $source }.
drapeau-preview-abstain = Rien à perdre, rien à gagner.
drapeau-preview-odds = Cartes cachées, pouvoirs compris : { $lower } en dessous, { $equal } à égalité, { $higher } au-dessus{ $reversals ->
        [0] {""}
        [one] , dont 1 inversion
       *[other] , dont { $reversals } inversions
    }.
drapeau-preview-own-card = Votre carte : { $card }.
drapeau-preview-claim = { $name } répondra « vrai » ou « faux ». Si sa réponse est mauvaise, vous gagnez.
drapeau-preview-call-higher = Vous pariez que la vôtre est plus faible.
drapeau-preview-call-lower = Vous pariez que la vôtre est plus forte.
drapeau-preview-muster = En retournant tout, votre camp a { $total }, contre { $other } pour l'instant.
drapeau-preview-muster-none = Votre camp a { $total } ; l'autre a { $other } pour l'instant.
drapeau-preview-flip-public = { $first ->
        [0] Elle compte pour votre camp, puis est défaussée.
       *[1] { $medium ->
            [spoken] Elle compte pour votre camp, puis est défaussée. Vos cartes sont dans l'ordre de pose : « regarder » permet de les revoir.
           *[screen] Elle compte pour votre camp, puis est défaussée. Vos cartes sont dans l'ordre de pose : « mes cartes » permet de les revoir.
        }
    }
drapeau-preview-flip-ahead = { $card } met votre camp en tête, { $total } contre { $other }. La carte est défaussée.
drapeau-preview-flip-behind = { $card } ne suffit pas : { $total } contre { $other }. La carte est défaussée.
drapeau-preview-flip-tie = L'égalité profite à l'attaque.
drapeau-preview-keep-next = Ce sera à { $name } de choisir. Les cartes non retournées reviennent en main.
drapeau-preview-keep-last = Votre camp perd. Les cartes non retournées reviennent en main.
drapeau-preview-loot-captain = Vous regardez la cale { DE($name) }, et y prenez la carte de votre choix.
drapeau-preview-loot-only = Vous prenez la seule carte de la cale { DE($name) }.
drapeau-preview-loot-ally = Vous prenez une carte au hasard dans la cale { DE($name) }.
drapeau-preview-loot-nothing = Vous renoncez au butin.
drapeau-preview-take = Avec la carte { $card }, vous { $held ->
        [one] auriez { $held } morceau sur { $parts } de ce trésor
       *[other] auriez { $held } morceaux sur { $parts } de ce trésor
    }.
drapeau-preview-give = Sans la carte { $card }, vous { $held ->
        [0] n'auriez plus rien de ce trésor
        [one] auriez { $held } morceau sur { $parts } de ce trésor
       *[other] auriez { $held } morceaux sur { $parts } de ce trésor
    }.
drapeau-preview-jettison = La carte { $card } s'échoue sur l'île. Vous { $held ->
        [0] n'auriez plus rien de ce trésor
        [one] auriez { $held } morceau sur { $parts } de ce trésor
       *[other] auriez { $held } morceaux sur { $parts } de ce trésor
    }.
drapeau-preview-sink = La carte { $card } s'échoue sur l'île.
drapeau-preview-complete = Il serait complet !
drapeau-preview-swap = Vous donnerez ensuite une carte.
