# The sea
drapeau-column-pirate = Pirate
drapeau-column-combat = Combat
drapeau-column-hand = Main
drapeau-column-hold = Cale
drapeau-column-permanents = Permanentes
drapeau-flag = Drapeau : { $holder }, puis { $next }
drapeau-adventure = Aventure
drapeau-discard = Défausse
drapeau-treasure = Trésor
drapeau-island = Île
drapeau-hold = Cale
drapeau-hand = Main
drapeau-hold-of = Cale { $letter }
drapeau-shown-island = Île : { $cards }.
drapeau-ship-bot = { $name } ({ $level })
drapeau-ship-combat = Combat { $count }
drapeau-ship-hand = Main { $count }
drapeau-ship-short = Cbt { $combat } Main { $hand }
drapeau-ship-stalled = Sans action
drapeau-hand-of = Main { $letter }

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
drapeau-black-flag = Drapeau noir
drapeau-wins-ties = gagne à égalité
drapeau-says-higher = « Ma carte est PLUS FORTE. »
drapeau-says-lower = « Ma carte est PLUS FAIBLE. »
drapeau-says-true = « VRAI ! »
drapeau-says-false = « FAUX ! »
drapeau-reversed = inversé

# A boarding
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
drapeau-at-stake = en jeu

# The results
drapeau-results-turns = { $count ->
        [one] Le voyage a duré un tour.
       *[other] Le voyage a duré { $count } tours.
    }
drapeau-results-won = Victoires :
drapeau-results-duels = Duels
drapeau-results-boardings = Abordages
