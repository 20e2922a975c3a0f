drapeau-tell-turn = Tour { $number } : { $name }
drapeau-tell-no-draw = { $name } ne peut piocher nulle part.
drapeau-tell-draw-adventure = { $count ->
        [0] { $name } ne trouve plus de carte Aventure à piocher.
        [one] { $name } pioche une carte Aventure.
       *[other] { $name } pioche { $count } cartes Aventure.
    }
drapeau-tell-draw-treasure = { $count ->
        [one] { $name } pioche une carte Trésor.
       *[other] { $name } pioche { $count } cartes Trésor.
    }
drapeau-tell-draw-adventure-more = { $name } pioche { $count } cartes Aventure (bonus : { $sources }).
drapeau-tell-draw-treasure-more = { $name } pioche { $count } cartes Trésor (bonus : { $sources }).
drapeau-tell-search = { $name } regarde les cartes de l'île.
drapeau-tell-reshuffle = La défausse ({ $count }) devient la nouvelle pioche Aventure.
drapeau-tell-drew = { $name } reçoit { $card }.
drapeau-tell-search-seen = { $name } voit sur l'île : { $cards }.
drapeau-tell-look = { $name } regarde la cale { DE($other) }.
drapeau-tell-look-seen = { $name } voit dans la cale { DE($other) } : { $cards }.
drapeau-tell-hand = { $name } regarde la main { DE($other) }.
drapeau-tell-hand-seen = { $name } voit dans la main { DE($other) } : { $cards }.
drapeau-tell-set-aside = { $name } met { $card } de côté, pour passer cette carte.
drapeau-tell-pass = { $name } passe.
drapeau-tell-lay = { $name } pose { $card } : « { $text } »
drapeau-tell-play = { $name } joue { $card } : « { $text } »
drapeau-tell-play-at = { $name } joue { $card } contre { $other } : « { $text } »
drapeau-tell-power = { $source } ({ $name }) : « { $text } »
drapeau-tell-acts-again = { $name } joue une autre action.
drapeau-quoted = { $card } : « { $text } »
drapeau-tell-guard-special = { $name } défausse { $source } : la spéciale est annulée !
drapeau-tell-guard-duel = { $name } défausse { $source } : le duel n'a pas lieu !
drapeau-tell-guard-boarding = { $name } défausse { $source } : l'abordage n'a pas lieu !
drapeau-tell-guard-flight-loss = { $source } : { $name } ne perd aucune carte Trésor.
drapeau-tell-guard-flight-loss-once = { $name } abandonne { $source } au lieu d'une carte Trésor.
drapeau-tell-guard-ally-loot = { $source } : les alliés ne peuvent pas piller la cale { DE($name) }.
drapeau-tell-allow = { $name } laisse faire.
drapeau-tell-stalled = { $name } perdra sa prochaine action.
drapeau-tell-action-lost = { $name } perd l'action de ce tour.
drapeau-tell-destroyed = { $name } détruit une permanente { DE($other) } : { $card }.
drapeau-tell-discarded = { $name } défausse une permanente : { $card }.
drapeau-tell-stolen = { $name } vole une permanente à { $other } : { $card }.
drapeau-tell-looted = { $name } prend en butin une permanente { DE($other) } : { $card }.
drapeau-tell-flag = { $name } passe le Drapeau noir à { $other }.
drapeau-tell-flag-seized = { $other } arrache le Drapeau noir à { $name } !

drapeau-tell-duel = { $name } défie { $other } en duel !
drapeau-tell-flag-duel = { $name } défie { $other } en duel, pour le Drapeau noir !
drapeau-tell-final = LE DUEL FINAL ! Pour gagner la partie, { $name } doit battre { $other }, qui détient le Drapeau noir.
drapeau-tell-commit = { $name } engage { $card }, face cachée.
drapeau-tell-claim-higher = { $name } annonce : « Ma carte est plus forte. »
drapeau-tell-claim-lower = { $name } annonce : « Ma carte est plus faible. »
drapeau-tell-call-true = { $name } répond : « Vrai ! »
drapeau-tell-call-false = { $name } répond : « Faux ! »
drapeau-tell-shown = { $first } pour { $attacker }, { $second } pour { $defender }.
drapeau-counted = { $card } (vaut { $value })
drapeau-verdict-reversed = { $count ->
        [one] { $card } inverse l'ordre !
       *[other] Les deux inversions s'annulent.
    }
drapeau-verdict-right-call = { $higher } a la plus forte : { $attacker } a vu juste, et gagne le duel.
drapeau-verdict-wrong-call = { $higher } a la plus forte : { $attacker } a mal deviné, et { $defender } gagne le duel.
drapeau-verdict-tie = Valeurs égales : personne ne gagne le duel.
drapeau-verdict-wins-ties = Valeurs égales : grâce à son pouvoir ({ $sources }), { $winner } gagne le duel.
drapeau-verdict-no-card = Un duelliste n'a aucune carte, ni rien à piocher : personne ne gagne le duel.

drapeau-tell-board = { $name } aborde { $other } !
drapeau-tell-board-trapped = { $name } aborde { $other } ! { $flight }
drapeau-tell-flee = { $name } prend la fuite.
drapeau-tell-fight = { $name } accepte le combat.
drapeau-tell-join-attack = { $name } se joint à l'attaque.
drapeau-tell-join-defence = { $name } se joint à la défense.
drapeau-tell-abstain = { $name } reste à l'écart.
drapeau-tell-ready = { $count ->
        [0] { $name } n'engage aucune carte.
        [one] { $name } a engagé une carte.
       *[other] { $name } a engagé { $count } cartes.
    }
drapeau-tell-combat = Le combat commence : attaque { $attack }, défense { $defence }.
drapeau-tell-combat-powers = Attaque { $attack }, défense { $defence }. Bonus : { $powers }.
drapeau-share = { $amount } pour { $name } ({ $source })
drapeau-share-enemy = { $amount } pour l'ennemi { DE($name) } ({ $source })
drapeau-tell-turn-attack = { $name } retourne { $card } (+{ $value }) : l'attaque passe à { $total }.
drapeau-tell-turn-defence = { $name } retourne { $card } (+{ $value }) : la défense passe à { $total }.
drapeau-tell-turn-attack-changed = { $name } retourne { $card } : « { $text } » Avec +{ $worth }, l'attaque passe à { $total }.
drapeau-tell-turn-defence-changed = { $name } retourne { $card } : « { $text } » Avec +{ $worth }, la défense passe à { $total }.
drapeau-tell-sent-back = { $source } : { $name } renvoie une carte cachée dans la main { DE($other) }.
drapeau-tell-cancelled = { $source } : { $name } annule { $card } { DE($other) }, dont le camp retombe à { $total } !
drapeau-tell-keep = { $name } ne retourne rien.
drapeau-tell-won-attack = L'attaque l'emporte, { $attack } contre { $defence } : { $name } bat { $other }.
drapeau-tell-won-defence = La défense l'emporte, { $defence } contre { $attack } : { $name } bat { $other }.
drapeau-tell-won-tie = { $attack } contre { $defence } : l'égalité profite à l'attaque, { $name } bat { $other }.
drapeau-tell-no-loot = { $name } renonce au butin.

drapeau-tell-complete = { $name } montre un trésor complet : { $treasure } !
drapeau-tell-completes = Voilà un trésor complet : { $treasure } !
drapeau-tell-win-duel = { $name } remporte le duel final, et la partie ! Son trésor : { $treasure }.
drapeau-tell-win-flag = { $name } détient le Drapeau noir et gagne la partie ! Son trésor : { $treasure }.

# A card moves. $card is one of the first three messages.
drapeau-a-treasure-card = une carte Trésor
drapeau-an-adventure-card = une carte Aventure
drapeau-this-card = la carte { $card }
drapeau-moved-dig = { $taker } trouve { $card }.
drapeau-moved-search = { $taker } fouille l'île, et y prend { $card }.
drapeau-moved-duel = Pour prix du duel, { $taker } prend { $card } à { $giver }.
drapeau-moved-final = Le défi a échoué : { $taker } prend { $card } à { $giver }, au hasard.
drapeau-moved-loot = Butin : { $taker } prend { $card } à { $giver }.
drapeau-moved-swap = { $taker } prend { $card } à { $giver }.
drapeau-moved-give = En échange, { $giver } donne { $card } à { $taker }.
drapeau-moved-overflow = Cale pleine : { $giver } jette { $card } à la mer.
drapeau-moved-flight = Pour s'échapper, { $giver } jette { $card } à la mer, qui l'emporte sur l'île.
drapeau-moved-sunk = { $giver } perd { $card } : la mer l'emporte sur l'île.
drapeau-moved-sunk-by = { $picker } jette à la mer { $card }, prise dans la cale { DE($giver) }.
drapeau-moved-thrown = { $giver } jette { $card } à la mer.
drapeau-moved-stolen = { $taker } prend { $card } à { $giver }.
drapeau-moved-gift = { $giver } donne { $card } à { $taker }.
drapeau-moved-pass = { $giver } passe { $card } à { $taker }.
drapeau-moved-salvage = { $taker } prend { $card } dans la défausse.
drapeau-moved-discard = { $giver } défausse { $card }.
