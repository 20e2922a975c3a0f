# One line for each turn. $who is a name, or `drapeau-recap-then` in the sentence that follows the draw.
drapeau-recap-draw-adventure = { $name } pioche { $known ->
        [0] des cartes
       *[other] { $cards }
    }
drapeau-recap-draw-treasure = { $name } { $known ->
        [0] déterre { $count ->
            [one] un morceau
           *[other] { $count } morceaux
        }
       *[other] trouve { $cards }
    }
drapeau-recap-draw-island = { $name } { $known ->
        [0] fouille l'île
       *[other] prend { $cards } sur l'île
    }
drapeau-recap-alone = { $draw }.
drapeau-recap-then = { $draw }, puis
drapeau-recap-pass = { $who } passe.
drapeau-recap-lay = { $who } pose { $card }.
drapeau-recap-play = { $who } joue { $card }.
drapeau-recap-play-at = { $who } joue { $card } contre { $other }.
drapeau-recap-duel = { $who } { $kind ->
       *[plain] défie { $other }
        [flag] défie { $other } pour le drapeau
        [final] affronte { $other } en duel final
    }{ $result ->
       *[none] {""}
        [won] {" "}et gagne
        [lost] {" "}et perd
        [tie] {" "}: égalité
    }{ $score }.
drapeau-recap-cards = , { $first } contre { $second }
drapeau-recap-board = { $who } aborde { $other }{ $result ->
       *[none] {""}
        [fled] , qui fuit
        [won] {" "}et gagne
        [lost] {" "}et perd
    }{ $score }.
drapeau-recap-score = {" "}{ $attack } à { $defence }
drapeau-recap-tie = {" "}à { $attack } partout
drapeau-recap-side = { $name } { $side ->
       *[attack] (avec { $allies })
        [defence] (avec { $allies } en défense)
    }
drapeau-recap-turn = { $name } retourne { $card } : { $side ->
       *[attack] attaque
        [defence] défense
    } à { $total }.
drapeau-recap-loses = { $who } { $count ->
        [one] perd
       *[other] perdent chacun
    } { $goods }.
drapeau-recap-takes = { $who } { $count ->
        [one] prend
       *[other] prennent chacun
    } { $goods } à { $other }.
drapeau-recap-fishes = { $who } { $count ->
        [one] repêche
       *[other] repêchent chacun
    } { $goods }.
drapeau-recap-gets = { $who } { $count ->
        [one] reçoit
       *[other] reçoivent chacun
    } { $goods }.
drapeau-recap-sinks = { $who } { $count ->
        [one] perd
       *[other] perdent chacun
    } { $goods } en mer.
drapeau-recap-throws = { $who } { $count ->
        [one] jette
       *[other] jettent chacun
    } { $goods } à la mer.
drapeau-recap-parts = { $count ->
        [one] un morceau
       *[other] { $count } morceaux
    }
drapeau-recap-power = { $source } : { $said }
