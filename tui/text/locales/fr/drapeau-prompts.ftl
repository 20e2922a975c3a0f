# Questions
drapeau-ask-draw = { $name }, commencez par piocher. Où ?
drapeau-ask-act = { $name }, faites maintenant une action.
drapeau-ask-play = Quelle spéciale jouez-vous ?
drapeau-ask-lay = Quelle permanente posez-vous sur votre navire ?
drapeau-ask-duel = Qui défiez-vous en duel ?
drapeau-ask-board = Quel navire abordez-vous ?
drapeau-ask-aim = { $card } : contre qui ?
drapeau-ask-permanent = { $card } : quelle permanente ?
drapeau-ask-search = { $name }, quelle carte prenez-vous sur l'île ?
drapeau-ask-take = { $name }, quelle carte prenez-vous à { $other } ?
drapeau-ask-give = { $name }, quelle carte de votre cale donnez-vous à { $other } ?
drapeau-ask-jettison-overflow = { $name }, votre cale déborde. Quelle carte jetez-vous à la mer ?
drapeau-ask-jettison-flight = { $name }, quelle carte jetez-vous à la mer pour fuir ?
drapeau-ask-commit = { $name }, quelle carte engagez-vous ? Seule sa valeur compte.
drapeau-ask-claim = { $name }, qu'annoncez-vous ? Vous avez le droit de mentir.
drapeau-ask-call-higher = { $name }, la carte { DE($other) } est-elle vraiment PLUS FORTE que la vôtre ?
drapeau-ask-call-lower = { $name }, la carte { DE($other) } est-elle vraiment PLUS FAIBLE que la vôtre ?
drapeau-ask-flight = { $name }, { $other } vous aborde ! Combattre ou fuir ?
drapeau-ask-rally = { $name }, ralliez-vous un camp ?
drapeau-ask-muster = { $count ->
    [one] { $name }, choisissez en main une carte à engager.
   *[other] { $name }, engagez jusqu'à { $count } cartes, dans l'ordre où les retourner.
    }
drapeau-ask-muster-more = { $name }, une autre carte ? Vous pouvez en ajouter { $count }.
drapeau-ask-combat = { $name }, il manque { $count } à votre camp. Retournez-vous une carte ?
drapeau-ask-loot = { $name }, que prenez-vous à { $other } ?

# Buttons
drapeau-do-draw-adventure = Cartes Aventure
drapeau-do-draw-treasure = Pioche Trésor
drapeau-do-draw-island = Fouiller l'île
drapeau-do-play = Spéciale
drapeau-do-play-detail = Jouez une carte marquée ! pour son effet. Elle est ensuite défaussée.
drapeau-do-lay = Permanente
drapeau-do-lay-detail = Posez une carte marquée = sur votre navire, qui en porte trois au plus. Son pouvoir dure.
drapeau-do-duel = Duel
drapeau-do-duel-detail = Un coup de bluff, à une carte chacun. Qui gagne prend à l'autre une carte Trésor au hasard.
drapeau-do-board = Abordage
drapeau-do-board-detail = Un combat de totaux, ouvert aux alliés. Le capitaine vainqueur choisit une carte Trésor ou une permanente du vaincu.
drapeau-do-pass = Passer
drapeau-do-pass-detail = Ne rien faire de plus ce tour-ci.
drapeau-do-claim-higher = La mienne est plus forte
drapeau-do-claim-lower = La mienne est plus faible
drapeau-do-call-true = Vrai
drapeau-do-call-false = Faux
drapeau-do-fight = Combattre
drapeau-do-flee = Fuir
drapeau-do-join-attacker = Avec { $attacker }
drapeau-do-join-defender = Avec { $defender }
drapeau-do-abstain = À l'écart
drapeau-do-ready = C'est tout
drapeau-do-ready-none = Aucune carte
drapeau-do-flip = Retourner #{ $number }
drapeau-do-keep = Ne rien retourner
drapeau-do-loot-treasure = Une carte Trésor
drapeau-do-loot-nothing = Rien
drapeau-cannot-play = Vous n'avez aucune spéciale jouable pour l'instant.
drapeau-cannot-lay = Vous n'avez aucune permanente en main.
drapeau-cannot-duel = Aucun autre navire n'a de carte Trésor.
drapeau-cannot-board = Aucun autre navire n'a quoi que ce soit à piller.
drapeau-cannot-aim = Cette spéciale ne peut viser aucun navire pour l'instant.

# Preparing cards
drapeau-ahead = { $count ->
    [one] Choisissez une carte en main. Elle sera posée face cachée à votre tour.
   *[other] Choisissez en main jusqu'à { $count } cartes, dans l'ordre où vous les retournerez.
    }
drapeau-ahead-more = Quelle carte posez-vous après { $cards } ?
drapeau-ahead-enough = Votre choix est noté, et joué pour vous quand chacun aura choisi son camp.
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
drapeau-preview-overflow = { $count ->
        [one] La cale en contient { $limit } : gagner une carte oblige à en jeter une.
       *[other] La cale en contient { $limit } : il faudra jeter { $count } cartes à la mer.
    }
drapeau-preview-win = Trésor complet et drapeau en main : gardez vos morceaux après cette action, et vous gagnez.
drapeau-preview-final = Trésor complet : après cette action vient le duel final contre { $name }.
drapeau-preview-sink-treasure = { $count ->
        [one] La seule carte Trésor { DE($name) } tombe à la mer.
       *[other] Une des { $count } cartes Trésor { DE($name) }, au hasard, tombe à la mer.
    }
drapeau-preview-swap-treasure = { $count ->
        [one] Vous prenez la seule carte Trésor { DE($name) }, puis lui en donnez une.
       *[other] Vous voyez les { $count } cartes Trésor { DE($name) }, en prenez une, puis lui en donnez une.
    }
drapeau-preview-totals = Attaque { $attack }, défense { $defence }, avant les cartes.
drapeau-preview-board = Les autres peuvent se rallier, et le capitaine vaincu est pillé.
drapeau-preview-fight = Les autres peuvent se rallier. Si vous perdez, on vous pille ; si vous gagnez, vous pillez l'attaquant.
drapeau-preview-flee = Vous jetez à la mer la carte Trésor de votre choix, et l'abordage prend fin.
drapeau-preview-join = Si ce camp gagne, vous pillerez aussi { $name }. On ne pille jamais un allié.
drapeau-preview-abstain = Rien à perdre, rien à gagner.
drapeau-preview-odds = Cartes que vous ne voyez pas : { $lower } en dessous, { $equal } à égalité, { $higher } au-dessus.
drapeau-preview-own-card = Votre carte : { $card }.
drapeau-preview-claim = Vous gagnez si { $name } se trompe en répondant.
drapeau-preview-call-higher = Vous gagnez si la carte { DE($name) } est plus forte que la vôtre.
drapeau-preview-call-lower = Vous gagnez si la carte { DE($name) } est plus faible que la vôtre.
drapeau-preview-muster = En retournant tout, votre camp aurait { $total } ; l'autre a { $other } pour l'instant.
drapeau-preview-muster-none = Votre camp a { $total } ; l'autre a { $other } pour l'instant.
drapeau-preview-flip-public = Sa valeur s'ajoute à votre camp, et elle est défaussée. Les cartes sont numérotées dans l'ordre de pose ; « p » montre les vôtres.
drapeau-preview-flip-ahead = { $card } met votre camp en tête, { $total } contre { $other }, et part à la défausse.
drapeau-preview-flip-behind = { $card } ne suffit pas, { $total } contre { $other }, et part à la défausse.
drapeau-preview-keep-next = Ce sera à { $name } de choisir. Les cartes non retournées reviennent en main.
drapeau-preview-keep-last = Votre camp perd. Les cartes non retournées reviennent en main.
drapeau-preview-loot-captain = Vous regardez la cale { DE($name) }, et y prenez la carte de votre choix.
drapeau-preview-loot-ally = Vous prenez une carte au hasard dans la cale { DE($name) }.
drapeau-preview-loot-nothing = Vous renoncez au butin.
drapeau-preview-take = { $card } : ce trésor passerait à { $held }/{ $parts }.
drapeau-preview-give = Donner { $card } : ce trésor tombe à { $held }/{ $parts }.
drapeau-preview-jettison = { $card } s'échoue sur l'île : ce trésor tombe à { $held }/{ $parts }.
drapeau-preview-complete = Il serait complet !
drapeau-preview-swap = Vous donnerez ensuite une carte.
