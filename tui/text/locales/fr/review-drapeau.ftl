# A move
review-drapeau-move-draw-adventure = Piocher des cartes Aventure
review-drapeau-move-draw-treasure = Piocher un Trésor
review-drapeau-move-draw-island = Fouiller l'île
review-drapeau-move-take = Prendre { $card }
review-drapeau-move-give = Donner { $card }
review-drapeau-move-jettison = Jeter { $card } à la mer
review-drapeau-move-discard = Défausser { $card }
review-drapeau-move-pass = Passer
review-drapeau-move-lay = Poser { $card }
review-drapeau-move-play = Jouer { $card }
review-drapeau-move-play-at = Jouer { $card } contre { $name }
review-drapeau-move-play-on = Jouer { $card } contre { $name } ({ $permanent })
review-drapeau-move-duel = Défier { $name } en duel
review-drapeau-move-board = Aborder { $name }
review-drapeau-move-commit = Engager { $card }
review-drapeau-move-claim-higher = Annoncer la plus forte carte
review-drapeau-move-claim-lower = Annoncer la plus faible carte
review-drapeau-move-call-true-higher = Croire la carte { DE($name) } plus forte
review-drapeau-move-call-true-lower = Croire la carte { DE($name) } plus faible
review-drapeau-move-call-false-higher = Nier que la carte { DE($name) } soit plus forte
review-drapeau-move-call-false-lower = Nier que la carte { DE($name) } soit plus faible
review-drapeau-move-flee = Fuir
review-drapeau-move-fight = Combattre
review-drapeau-move-join-attacker = Aider { $name } à attaquer
review-drapeau-move-join-defender = Aider { $name } à se défendre
review-drapeau-move-abstain = Rester à l'écart
review-drapeau-move-ready = Ne plus rien engager
review-drapeau-move-ready-none = Ne rien engager
review-drapeau-move-flip = Retourner { $card }
review-drapeau-move-keep = Ne rien retourner
review-drapeau-move-loot-treasure = Piller une carte Trésor
review-drapeau-move-loot-permanent = Piller { $card }
review-drapeau-move-loot-nothing = Ne rien piller
review-drapeau-move-block = Contrer avec { $card }
review-drapeau-move-allow = Laisser faire

# The decider's things
review-drapeau-own-hold = { $you ->
    [1] votre cale
   *[other] la cale { DE($me) }
    }
review-drapeau-own-ship = { $you ->
    [1] votre navire
   *[other] le navire { DE($me) }
    }
review-drapeau-own-hand = { $you ->
    [1] votre main
   *[other] la main { DE($me) }
    }

# What follows a move, by the end of the turn. $often is an adverb and its space, or nothing.
review-drapeau-use = { " " }({ $effect })
review-drapeau-wins = { $you ->
    [1] vous gagnez
   *[other] { $me } gagne
    } { $often }la partie sur-le-champ
review-drapeau-wins-not = { $you ->
    [1] vous manquez
   *[other] { $me } manque
    } la victoire
review-drapeau-beaten = { $name } gagne { $often }la partie sur-le-champ
review-drapeau-beaten-not = { $name } ne gagne pas à ce tour
review-drapeau-duel-won = { $name } perd { $often }{ $duel ->
    [1] le duel
   *[0] un duel
    }
review-drapeau-duel-won-not = aucun duel n'est gagné contre { $name }
review-drapeau-duel-lost = { $name } gagne { $often }{ $duel ->
    [1] le duel
   *[0] un duel
    }
review-drapeau-duel-lost-not = aucun duel n'est perdu contre { $name }
review-drapeau-boarding-won = { $name } perd { $often }{ $boarding ->
    [1] l'abordage
   *[0] un abordage
    }
review-drapeau-boarding-won-not = { $you ->
    [1] vous ne gagnez
   *[other] { $me } ne gagne
    } aucun abordage contre { $name }
review-drapeau-boarding-lost = { $name } gagne { $often }{ $boarding ->
    [1] l'abordage
   *[0] un abordage
    }
review-drapeau-boarding-lost-not = { $you ->
    [1] vous ne perdez
   *[other] { $me } ne perd
    } aucun abordage contre { $name }
review-drapeau-gains-all = { $you ->
    [1] vous complétez
   *[other] { $me } complète
    } { $often }le trésor « { $what } »
review-drapeau-gains-all-not = le trésor « { $what } » reste incomplet
review-drapeau-gains-parts = { $hold } atteint { $often }{ $parts } morceaux du trésor « { $what } »
review-drapeau-gains-parts-not = { $hold } n'atteint pas { $parts } morceaux du trésor « { $what } »
review-drapeau-gains-from = { $you ->
    [1] vous prenez
   *[other] { $me } prend
    } { $often }à { $name } un morceau du trésor « { $what } »
review-drapeau-gains-from-not = { $name } ne cède rien du trésor « { $what } »
review-drapeau-gains-loot = { $you ->
    [1] vous prenez
   *[other] { $me } prend
    } { $often }une carte Trésor à { $name }
review-drapeau-gains-loot-not = { $name } ne cède aucune carte Trésor
review-drapeau-gains-dug = { $you ->
    [1] vous tirez
   *[other] { $me } tire
    } { $often }une nouvelle carte Trésor
review-drapeau-gains-dug-not = rien ne vient de la pioche Trésor
review-drapeau-gains-ashore = { $you ->
    [1] vous choisissez
   *[other] { $me } choisit
    } { $often }une carte Trésor sur l'île
review-drapeau-gains-ashore-not = rien ne vient de l'île
review-drapeau-gains-card = { $hold } gagne { $often }une carte Trésor
review-drapeau-gains-card-not = { $hold } ne gagne aucune carte Trésor
review-drapeau-loses-to = { $name } prend { $often }dans { $hold } un morceau du trésor « { $what } »
review-drapeau-loses-to-not = { $name } n'emporte rien du trésor « { $what } »
review-drapeau-loses = { $hold } perd { $often }un morceau du trésor « { $what } »
review-drapeau-loses-not = rien du trésor « { $what } » ne passe par-dessus bord
review-drapeau-rest-ashore = { $hold } a { $often }le trésor « { $what } », dont la suite attend sur l'île
review-drapeau-rest-ashore-not = l'île n'aide en rien pour le trésor « { $what } »
review-drapeau-rest-buried = { $hold } a { $often }le trésor « { $what } », dont la suite est dans la pioche
review-drapeau-rest-buried-not = la pioche n'aide en rien pour le trésor « { $what } »
review-drapeau-rival-collects = { $name } se rapproche { $often }d'un trésor complet
review-drapeau-rival-collects-not = { $name } ne se rapproche pas d'un trésor complet
review-drapeau-rival-loses = le meilleur trésor { DE($name) } perd { $often }un morceau
review-drapeau-rival-loses-not = le meilleur trésor { DE($name) } ne perd rien
review-drapeau-rival-near = { $name } garde { $often }au moins trois morceaux d'un trésor
review-drapeau-rival-near-not = { $name } a au plus deux morceaux d'un trésor
review-drapeau-rival-ashore = un morceau qui manque à { $name } se trouve { $often }sur l'île
review-drapeau-rival-ashore-not = l'île n'a rien d'utile à { $name }
review-drapeau-fits = { $ship } gagne { $often }« { $what } »{ $use }
review-drapeau-fits-not = { $ship } se passe de « { $what } »
review-drapeau-stripped = { $ship } perd { $often }« { $what } »
review-drapeau-stripped-not = { $ship } garde « { $what } »
review-drapeau-strips = { $name } perd { $often }« { $what } »
review-drapeau-strips-not = { $name } garde « { $what } »
review-drapeau-flag = { $you ->
    [1] vous prenez
   *[other] { $me } prend
    } { $often }le Drapeau noir et le prochain tour
review-drapeau-flag-not = { $you ->
    [1] vous ne prenez
   *[other] { $me } ne prend
    } pas le Drapeau noir
review-drapeau-blocked = { $name } contre { $often }avec « { $what } »
review-drapeau-blocked-not = { $name } ne se sert pas de « { $what } »
review-drapeau-stalls = { $name } perd { $often }sa prochaine action
review-drapeau-stalls-not = { $name } garde sa prochaine action
review-drapeau-looks = { $you ->
    [1] vous voyez
   *[other] { $me } voit
    } { $often }la cale { DE($name) }
review-drapeau-looks-not = la cale { DE($name) } reste secrète
review-drapeau-card-kept = { $hand } garde { $often }« { $what } »{ $use } pour plus tard
review-drapeau-card-kept-not = { $hand } perd « { $what } »
review-drapeau-card-picked = { $hand } gagne { $often }« { $what } »{ $use }
review-drapeau-card-picked-not = { $hand } se passe de « { $what } »
review-drapeau-card-spared-boarding-won = l'abordage est { $often }gagné sans « { $what } », qui reste dans { $hand }
review-drapeau-card-spared-boarding-won-not = l'abordage est perdu, ou coûte « { $what } »
review-drapeau-card-spared-boarding-lost = l'abordage est { $often }perdu, mais « { $what } » reste dans { $hand }
review-drapeau-card-spared-boarding-lost-not = l'abordage coûte « { $what } », s'il n'est pas gagné
review-drapeau-draws = { $hand } gagne { $about }{ $count ->
    [one] 1 carte
   *[other] { $count } cartes
    }
review-drapeau-draws-not = { $hand } ne gagne { $almost }rien
# What a move does, where there is nothing more to say of it
review-drapeau-does-draw-adventure = vous recevez des cartes à jouer et pour combattre
review-drapeau-does-draw-treasure = vous recevez une carte Trésor, à l'aveugle
review-drapeau-does-draw-island = vous choisissez une carte Trésor sur l'île
review-drapeau-does-parts = { $count ->
    [0] il ne vous reste rien
    [one] vous aurez 1 morceau
   *[other] vous aurez { $count } morceaux
    } du trésor « { $what } »
review-drapeau-does-gain = vous gagnez « { $what } »{ $use }
review-drapeau-does-play = « { $what } » se joue pour son effet{ $use }
review-drapeau-does-discard = vous gardez vos autres cartes
review-drapeau-does-pass = vous ne prenez aucun risque
review-drapeau-does-duel = vous prenez une carte Trésor à { $name } si vous gagnez
review-drapeau-does-board = vous pillez { $name } si votre camp gagne
review-drapeau-does-commit = « { $what } »{ $use } se tient à votre service
review-drapeau-does-claim-higher = avec la plus forte, vous gagnez si l'on ne vous croit pas
review-drapeau-does-claim-lower = avec la plus forte, vous gagnez si l'on vous croit
review-drapeau-does-call-true = vous gagnez si { $name } dit vrai
review-drapeau-does-call-false = vous gagnez si { $name } dit faux
review-drapeau-does-flee = l'abordage s'arrête aussitôt
review-drapeau-does-fight = vous pillez l'attaquant si vous gagnez
review-drapeau-does-join = vous partagez le butin si { $name } gagne
review-drapeau-does-abstain = vous restez hors du combat
review-drapeau-does-ready = le reste de votre main est préservé
review-drapeau-does-flip = « { $what } » compte pour votre camp
review-drapeau-does-keep = ce que vous n'avez pas retourné revient en main
review-drapeau-does-loot-treasure = vous prenez une carte Trésor au vaincu
review-drapeau-does-loot-nothing = votre cale reste telle quelle
review-drapeau-does-block = « { $what } » y fait obstacle
review-drapeau-does-allow = vous gardez votre parade pour plus tard
