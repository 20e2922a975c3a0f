# One line for each turn. $who is a name, or `drapeau-recap-then` in the sentence that follows the draw.
drapeau-recap-draw-adventure = { $name } draws { $known ->
        [0] cards
       *[other] { $cards }
    }
drapeau-recap-draw-treasure = { $name } { $known ->
        [0] digs up { $count ->
            [one] a part
           *[other] { $count } parts
        }
       *[other] finds { $cards }
    }
drapeau-recap-draw-island = { $name } { $known ->
        [0] searches the island
       *[other] takes { $cards } from the island
    }
drapeau-recap-alone = { $draw }.
drapeau-recap-then = { $draw }, then
drapeau-recap-pass = { $who } passes.
drapeau-recap-lay = { $who } lays { $card }.
drapeau-recap-play = { $who } plays { $card }.
drapeau-recap-play-at = { $who } plays { $card } on { $other }.
drapeau-recap-duel = { $who } { $kind ->
       *[plain] duels { $other }
        [flag] duels { $other } for the flag
        [final] faces { $other } in the final duel
    }{ $result ->
       *[none] {""}
        [won] {" "}and wins
        [lost] {" "}and loses
        [tie] : a tie
    }{ $score }.
drapeau-recap-cards = , { $first } against { $second }
drapeau-recap-board = { $who } boards { $other }{ $result ->
       *[none] {""}
        [fled] , who flees
        [won] {" "}and wins
        [lost] {" "}and loses
    }{ $score }.
drapeau-recap-score = {" "}{ $attack } to { $defence }
drapeau-recap-tie = {" "}a tie at { $attack }
drapeau-recap-side = { $name } { $side ->
       *[attack] (with { $allies })
        [defence] (defended by { $allies })
    }
drapeau-recap-turn = { $name } turns { $card }: { $side ->
       *[attack] attack
        [defence] defence
    } { $total }.
drapeau-recap-loses = { $who } { $count ->
        [one] loses
       *[other] each lose
    } { $goods }.
drapeau-recap-takes = { $who } { $count ->
        [one] takes
       *[other] each take
    } { $goods } from { $other }.
drapeau-recap-fishes = { $who } { $count ->
        [one] fishes
       *[other] each fish
    } out { $goods }.
drapeau-recap-gets = { $who } { $count ->
        [one] gets
       *[other] each get
    } { $goods }.
drapeau-recap-sinks = { $who } { $count ->
        [one] loses
       *[other] each lose
    } { $goods } overboard.
drapeau-recap-throws = { $who } { $count ->
        [one] throws
       *[other] each throw
    } { $goods } overboard.
drapeau-recap-parts = { $count ->
        [one] a part
       *[other] { $count } parts
    }
drapeau-recap-power = { $source }: { $said }
