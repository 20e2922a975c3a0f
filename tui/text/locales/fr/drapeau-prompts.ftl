# Questions
drapeau-ask-draw = { $name }, commencez par piocher. Où ?
drapeau-ask-draw-stalled = { $name }, pas d'action ce tour-ci, mais vous piochez quand même. Où ?
drapeau-ask-act = { $name }, choisissez maintenant une action.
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
drapeau-ask-commit = { $name }, choisissez votre carte. Il faudra deviner laquelle est la plus forte.
drapeau-ask-commit-defending = { $name }, choisissez votre carte. Vous gagnez si { $other } devine mal.
drapeau-ask-claim = { $name }, qu'annoncez-vous ? Vous avez le droit de mentir.
drapeau-ask-call-higher = { $name }, la carte { DE($other) } est-elle vraiment PLUS FORTE que la vôtre ?
drapeau-ask-call-lower = { $name }, la carte { DE($other) } est-elle vraiment PLUS FAIBLE que la vôtre ?
drapeau-ask-flight = { $name }, combattre ou fuir ? { $other } vous aborde !
drapeau-ask-rally = { $name }, rejoignez-vous un camp ?
drapeau-ask-muster = { $count ->
        [one] { $name }, choisissez dans votre main une carte à engager, ou aucune.
       *[other] { $medium ->
            [spoken] { $name }, choisissez jusqu'à { $count } cartes, une à la fois, dans l'ordre où vous les retournerez.
           *[screen] { $name }, choisissez jusqu'à { $count } cartes, dans l'ordre où vous les retournerez.
            }
    }
drapeau-ask-muster-more = { $count ->
        [one] { $name }, choisissez encore une carte, ou arrêtez-vous là.
       *[other] { $name }, choisissez encore jusqu'à { $count } cartes, ou arrêtez-vous là.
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
drapeau-do-play-detail = { $medium ->
    [spoken] Jouez une carte spéciale pour son effet. Elle est ensuite défaussée.
   *[screen] Jouez une carte spéciale (marquée !) pour son effet. Elle est ensuite défaussée.
    }
drapeau-do-lay = Permanente
drapeau-do-lay-detail = { $medium ->
    [spoken] Posez une carte permanente sur votre navire, qui en porte { $count } au plus. Son pouvoir reste actif.
   *[screen] Posez une carte permanente (marquée =) sur votre navire, qui en porte { $count } au plus. Son pouvoir reste actif.
    }
drapeau-do-duel = Duel
drapeau-do-duel-detail = Un coup de bluff, à une carte cachée chacun : devinez laquelle est la plus forte. Le vainqueur prend à l'autre une carte Trésor au hasard.
drapeau-do-board = Abordage
drapeau-do-board-detail = Une épreuve de force, où les autres peuvent prendre parti. Le capitaine vainqueur choisit une carte Trésor ou une permanente du vaincu.
drapeau-do-pass = Passer
drapeau-do-pass-detail = Ne rien faire de plus ce tour-ci.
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
drapeau-do-flip = { $medium ->
    [spoken] Retourner la { $number }
   *[screen] Retourner la #{ $number }
    }{ $number ->
        [1] , posée en premier
        [2] , posée en deuxième
        [3] , posée en troisième
       *[other] { "" }
    }
drapeau-do-flip-seen = { $medium ->
    [spoken] Retourner la { $number } : { $card }
   *[screen] Retourner la #{ $number } : { $card }
    }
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
        [one] Choisissez dans votre main une carte à engager, ou aucune.
       *[other] { $medium ->
            [spoken] Choisissez jusqu'à { $count } cartes, une à la fois, dans l'ordre où vous les retournerez.
           *[screen] Choisissez jusqu'à { $count } cartes, dans l'ordre où vous les retournerez.
            }
    }
drapeau-ahead-more = Déjà choisi : { $cards }. Prenez une autre carte, ou arrêtez-vous là.
drapeau-ahead-enough = Votre choix est noté, et joué pour vous quand chacun aura choisi son camp.
drapeau-ahead-kept = Elle sera posée une fois les camps connus.
drapeau-ahead-later = Voir d'abord les camps
drapeau-ahead-later-detail = Vous choisirez vos cartes quand chacun aura choisi son camp : l'appareil vous reviendra.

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
drapeau-preview-pirate = { $medium ->
    [spoken] Vous êtes { $pirate } : « { $text } » Tapez navire et un nom pour lire un pirate.
   *[screen] Vous êtes { $pirate } : « { $text } » Tab permet de lire tout navire.
    }
drapeau-preview-overflow = { $count ->
        [one] Votre cale est limitée à { $limit } cartes : une de plus, et vous en jetez une à la mer.
       *[other] Votre cale est limitée à { $limit } cartes : il faudra en jeter { $count } à la mer.
    }
drapeau-preview-win = Votre trésor est complet et vous avez le drapeau : passez, et vous gagnez.
drapeau-preview-final = Votre trésor est complet : après cette action, duel final contre { $name }.
drapeau-preview-target = { $name } { $count ->
        [0] n'a aucune carte
        [one] a une carte
       *[other] a { $count } cartes
    } en main. À bord : { $goods }.
drapeau-preview-may-block = { $name } peut contrer avec { $source }.
drapeau-preview-block = Rien ne se passe, et vous défaussez { $card }.
drapeau-preview-allow = Vous gardez votre permanente pour plus tard.
drapeau-preview-totals = Attaque { $attack }, défense { $defence }, avant les cartes.
drapeau-preview-totals-joined = Avec vous : attaque { $attack }, défense { $defence }, avant les cartes.
drapeau-total-with = { $total } (dont { $powers })
drapeau-preview-stakes = Chaque vainqueur prend une seule carte. Chez { $name } : { $theirs } ; chez vous : { $yours }.
drapeau-preview-per-ally = { $source } : chaque allié { DE($other) } donne { $amount } à { $name }.
drapeau-preview-flee = Vous jetez à la mer la carte Trésor de votre choix, et l'abordage prend fin.
drapeau-preview-flee-free = L'abordage prend fin, et un pouvoir vous évite toute perte : { $source }.
drapeau-preview-flee-once = L'abordage prend fin. Vous défaussez { $source }, et gardez toutes vos cartes Trésor.
drapeau-preview-join = Si ce camp gagne, vous prenez une carte à { $name } ({ $goods }).
drapeau-preview-ally-safe = Un allié n'est jamais pillé.
drapeau-preview-ally-unsafe = Un allié n'est jamais pillé, mais attention : { $cards }.
drapeau-preview-hold-guarded = Un pouvoir ferme cette cale aux alliés : { $source }.
drapeau-preview-abstain = Rien à perdre, rien à gagner.
drapeau-preview-odds = Parmi les cartes que vous ne voyez pas : { $lower } en dessous, { $equal } à égalité, { $higher } au-dessus.
drapeau-preview-odds-upset = Parmi les cartes que vous ne voyez pas : { $lower } en dessous, { $equal } à égalité, { $higher } au-dessus (par un pouvoir : { $cards }).
drapeau-preview-odds-reversed = L'ordre une fois inversé, parmi les cartes que vous ne voyez pas : { $lower } en dessous, { $equal } à égalité, { $higher } au-dessus.
drapeau-preview-own-card = Votre carte : { $card }.
drapeau-preview-claim = { $name } répondra « vrai » ou « faux ». Vous gagnez si sa réponse est mauvaise.
drapeau-preview-call-higher = Vous pariez que la carte { DE($name) } est plus forte que la vôtre.
drapeau-preview-call-lower = Vous pariez que la carte { DE($name) } est plus faible que la vôtre.
drapeau-preview-commit = Vous engagez { $card }, face cachée.
drapeau-preview-muster = En retournant tout, votre camp aurait { $total }, contre { $other } pour l'instant.
drapeau-preview-muster-none = Votre camp a { $total } ; l'autre a { $other } pour l'instant.
drapeau-preview-flip-public = { $medium ->
    [spoken] Elle compte pour votre camp, puis est défaussée. Vos cartes sont numérotées dans l'ordre de pose : « regarder » permet de les revoir.
   *[screen] Elle compte pour votre camp, puis est défaussée. Vos cartes sont numérotées dans l'ordre de pose : « mes cartes » permet de les revoir.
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
