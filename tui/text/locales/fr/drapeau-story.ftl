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
drapeau-tell-reshuffle = La pioche Aventure est vide : la défausse ({ $count }) est mélangée et la remplace.
drapeau-tell-drew = { $name } reçoit { $card }.
drapeau-tell-search = { $name } fouille l'île.
drapeau-tell-search-seen = { $name } fouille l'île, et y voit : { $cards }.
drapeau-tell-look = { $name } regarde la cale { DE($other) }.
drapeau-tell-look-seen = { $name } voit dans la cale { DE($other) } : { $cards }.
drapeau-tell-pass = { $name } passe.
drapeau-tell-lay = { $name } pose la carte { $card } : « { $text } »
drapeau-tell-play = { $name } joue la carte { $card }.
drapeau-tell-play-at = { $name } joue la carte { $card } contre { $other }.
drapeau-tell-destroyed = { $name } détruit une permanente { DE($other) } : { $card }.
drapeau-tell-stolen = { $name } vole une permanente à { $other } : { $card }.
drapeau-tell-looted = { $name } prend en butin une permanente { DE($other) } : { $card }.
drapeau-tell-flag = Le tour { DE($name) } s'achève : le Drapeau noir passe à { $other }.
drapeau-tell-flag-seized = { $other } arrache le Drapeau noir à { $name } !

drapeau-tell-duel = { $name } défie { $other } en duel !
drapeau-tell-final = LE DUEL FINAL ! Pour gagner la partie, { $name } doit battre { $other }, qui détient le Drapeau noir.
drapeau-tell-commit = { $name } engage une carte face cachée.
drapeau-tell-commit-seen = { $name } engage { $card } face cachée.
drapeau-tell-claim-higher = { $name } annonce : « Ma carte est plus forte. »
drapeau-tell-claim-lower = { $name } annonce : « Ma carte est plus faible. »
drapeau-tell-call-true = { $name } répond : « Vrai ! »
drapeau-tell-call-false = { $name } répond : « Faux ! »
drapeau-tell-shown = { $attacker } montre { $first }, et { $defender } { $second }.
drapeau-verdict-right-call = La carte de la défense est { $order ->
        [higher] plus forte
       *[lower] plus faible
    } : { $attacker } a deviné juste, et gagne le duel.
drapeau-verdict-wrong-call = La carte de la défense est { $order ->
        [higher] plus forte
       *[lower] plus faible
    } : la réponse était mauvaise, { $defender } gagne le duel.
drapeau-verdict-tie = Valeurs égales : personne ne gagne le duel.
drapeau-verdict-wins-ties = Valeurs égales : grâce à son pouvoir, { $winner } gagne le duel.
drapeau-verdict-no-card = Un duelliste n'a aucune carte, ni rien à piocher : personne ne gagne le duel.

drapeau-tell-board = { $name } aborde { $other } ! { $flight }
drapeau-tell-flee = { $name } prend la fuite.
drapeau-tell-fight = { $name } fait face.
drapeau-tell-join-attack = { $name } rallie l'attaque.
drapeau-tell-join-defence = { $name } rallie la défense.
drapeau-tell-abstain = { $name } reste à l'écart.
drapeau-tell-ready-none = { $name } n'engage aucune carte.
drapeau-tell-combat = Le combat commence : attaque { $attack }, défense { $defence }.
drapeau-tell-turn-attack = { $name } retourne la carte { $card } (+{ $value }) : l'attaque a { $total }.
drapeau-tell-turn-defence = { $name } retourne la carte { $card } (+{ $value }) : la défense a { $total }.
drapeau-tell-keep = { $name } ne retourne rien.
drapeau-tell-won-attack = L'attaque l'emporte, { $attack } contre { $defence } : { $name } bat { $other }.
drapeau-tell-won-defence = La défense l'emporte, { $defence } contre { $attack } : { $name } bat { $other }.
drapeau-tell-won-tie = { $attack } contre { $defence } : l'égalité profite à l'attaque, { $name } bat { $other }.
drapeau-tell-no-loot = { $name } renonce au butin.

drapeau-tell-complete = { $name } montre un trésor complet : { $treasure } !
drapeau-tell-win-duel = { $name } remporte le duel final, et la partie ! Son trésor : { $treasure }.
drapeau-tell-win-flag = { $name } détient le Drapeau noir et gagne la partie ! Son trésor : { $treasure }.

# A Treasure card moves. Those who do not see it read the first message in place of its name.
drapeau-a-treasure-card = une carte Trésor
drapeau-this-treasure-card = la carte { $card }
drapeau-moved-dig = { $taker } trouve { $card }.
drapeau-moved-search = { $taker } prend { $card } sur l'île.
drapeau-moved-duel = Pour prix du duel, { $taker } prend { $card } à { $giver }, au hasard.
drapeau-moved-final = Le duel final n'est pas gagné : { $taker } prend { $card } à { $giver }, au hasard.
drapeau-moved-loot = { $taker } prend { $card } à { $giver }, en butin.
drapeau-moved-swap = { $taker } prend { $card } à { $giver }.
drapeau-moved-give = En échange, { $giver } donne { $card } à { $taker }.
drapeau-moved-overflow = Sa cale déborde : { $giver } jette { $card } à la mer, qui l'emporte sur l'île.
drapeau-moved-flight = Pour s'échapper, { $giver } jette { $card } à la mer, qui l'emporte sur l'île.
drapeau-moved-sunk = { $giver } perd { $card }, au hasard : la mer l'emporte sur l'île.
