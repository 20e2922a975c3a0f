# The sea
drapeau-flag = Drapeau : { $holder }, puis { $next }
drapeau-adventure = Aventure
drapeau-discard = Défausse
drapeau-treasure = Trésor
drapeau-island = Île
drapeau-latest-discards = Dernières cartes défaussées
drapeau-hold = Cale
drapeau-holds = Cales
drapeau-hold-of = Cale : { $name }
drapeau-hand-of = Main : { $name }
drapeau-no-cards = Aucune carte en main
drapeau-complete = COMPLET !
drapeau-shown-island = Île : { $cards }.
drapeau-every-ship = Pour tous :
drapeau-ship-bot = { $name } ({ $level })
drapeau-ship-hand = Main { $count }
drapeau-ship-strength = { $length ->
        [long] Attaque { $attack }, défense { $defence }
       *[short] Att { $attack } Déf { $defence }
    }
drapeau-ship-permanents = { $count } perm.
drapeau-ship-stalled = Sans action
drapeau-could-win = { $when ->
        [now] PEUT GAGNER CE TOUR-CI
        [next] PEUT GAGNER À SON TOUR
        [duel] Peut gagner
       *[short] { $medium ->
            [spoken] Peut gagner
           *[screen] ◆ PEUT GAGNER
        }
    }

# A card in the gallery
drapeau-exhibit = { $kind } ×{ $copies }. { $text }

# Down the side of a card, in four letters at most
drapeau-spine-permanent = PERM
drapeau-spine-special = SPÉC

# One word of each treasure's name, for a narrow hold
drapeau-short-gold = Or
drapeau-short-crown = Couronne
drapeau-short-pearl = Perle
drapeau-short-idol = Idole
drapeau-short-ruby = Rubis
drapeau-short-cross = Croix
drapeau-short-mask = Masque

# A duel
drapeau-attacker = ATTAQUE
drapeau-defender = DÉFENSE
drapeau-final-banner = DUEL FINAL : { $treasure }
drapeau-flag-banner = DUEL POUR LE DRAPEAU NOIR
drapeau-black-flag = Drapeau noir
drapeau-wins-ties = gagne à égalité
drapeau-says-higher = « Ma carte est PLUS FORTE. »
drapeau-says-lower = « Ma carte est PLUS FAIBLE. »
drapeau-says-true = « VRAI ! »
drapeau-says-false = « FAUX ! »
drapeau-reversed = inversé
drapeau-reversals-unseen = Cartes non vues qui inversent l'ordre : { $cards }.

# A boarding
drapeau-laid-order = { $number ->
        [1] 1re
       *[other] { $number }e
    }
drapeau-stage-flight = Fuite
drapeau-stage-rally = Ralliement
drapeau-stage-cards = Cartes
drapeau-stage-combat = Combat
drapeau-stage-loot = Butin
drapeau-side-attack = ATTAQUE
drapeau-side-defence = DÉFENSE
drapeau-total-ahead = { $side } { $total }, en tête
drapeau-total-behind = { $side } { $total }, menée
drapeau-total-won = { $side } { $total }, VICTOIRE
drapeau-total-lost = { $side } { $total }, défaite
drapeau-total-tie = { $side } { $total }, gagne à égalité
drapeau-undecided = Sans camp : { $names }
drapeau-stayed-out = À l'écart : { $names }
drapeau-at-stake = { $name } risque { $cards }

# The results
drapeau-triumph = { $name } GAGNE !
drapeau-results-turns = { $count ->
        [one] Le voyage a duré un tour.
       *[other] Le voyage a duré { $count } tours.
    }
drapeau-results-won = Victoires :
drapeau-results-duels = Duels
drapeau-results-boardings = Abordages
