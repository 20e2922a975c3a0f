# The title bar
drapeau-status-turn = Tour { $turn }
drapeau-status-draw = { $medium ->
    [spoken] Tour { $turn }, Pioche
   *[screen] Tour { $turn } · Pioche
    }
drapeau-status-act = { $medium ->
    [spoken] Tour { $turn }, Action
   *[screen] Tour { $turn } · Action
    }
drapeau-status-duel = Duel
drapeau-status-flag-duel = DUEL POUR LE DRAPEAU
drapeau-status-final = DUEL FINAL
drapeau-status-boarding = Abordage
drapeau-status-over = Partie terminée

# The sea
drapeau-nothing = rien
drapeau-empty-ship = un navire vide
drapeau-shown = Cale : { $hold }. Main : { $hand }.

# A duel
drapeau-stakes = { $attacker } doit deviner qui a la plus forte carte. Le vainqueur prend une carte Trésor au hasard.
drapeau-stakes-flag = En devinant juste, { $attacker } prend le Drapeau noir. Sinon, { $defender } le garde.
drapeau-stakes-brief = L'attaquant gagne en devinant qui a la plus forte carte.
drapeau-stakes-chosen = En devinant qui a la plus forte carte, { $attacker } choisira sa prise. Sinon, { $defender } lui prend une carte Trésor au hasard.
drapeau-stakes-bonuses = Pouvoirs : { $powers }.
drapeau-stakes-final = En devinant juste, { $attacker } gagne la partie. Sinon, { $defender } lui prend un des quatre morceaux.
drapeau-stakes-final-tie = L'égalité vaut défaite.
drapeau-stakes-wins-tie = À égalité, { $name } gagne ({ $sources }).

# A boarding
drapeau-flight-possible = { $name } peut fuir.
drapeau-flight-surprised = La surprise empêche { $name } de fuir.
drapeau-flight-forbidden = { $name } ne peut pas fuir ({ $sources }).
drapeau-flight-no-treasure = Sans carte Trésor à jeter, { $name } ne peut pas fuir.

# Inspecting
drapeau-explained = { $card } ({ $kind }, valeur { $value }). { $text }
drapeau-about-part = { $card } : vous avez { $held } des { $parts } morceaux de ce trésor. Finissez votre tour en les ayant tous pour tenter de gagner.
drapeau-about-bot = { $medium ->
    [spoken] { $name } est un robot, niveau { $level }.
   *[screen] { $name } est un robot, niveau { $level }, comme le montrent ses points.
    }
drapeau-about-flag = Le Drapeau noir est un jeton. { $name } le détient, et le passera à { $next } après son tour. Avec un trésor complet, on gagne aussitôt si on a le drapeau ; sinon, il faut battre son détenteur en duel.
drapeau-about-adventure = La pioche Aventure : équipage, permanentes et spéciales. Chacune a une valeur, pour les duels et les abordages.
drapeau-about-discard = La défausse : { $cards }.
drapeau-about-treasure = La pioche Trésor, face cachée. Chaque trésor compte quatre morceaux.
drapeau-about-island = L'île : les cartes Trésor jetées à la mer s'y échouent, face cachée. Qui la fouille les voit toutes, et en prend une.
drapeau-about-attack = { $medium ->
    [spoken] La force des navires de l'attaque, plus les cartes qu'elle a retournées. Elle gagne à égalité.
   *[screen] La force des navires de l'attaque, plus les cartes qu'elle a retournées. Elle gagne à égalité. La barre compare les deux totaux.
    }
drapeau-about-defence = { $medium ->
    [spoken] La force des navires de la défense, plus les cartes qu'elle a retournées. Elle doit dépasser l'attaque.
   *[screen] La force des navires de la défense, plus les cartes qu'elle a retournées. Elle doit dépasser l'attaque. La barre compare les deux totaux.
    }
drapeau-about-laid = { $name } a engagé cette carte face cachée.
drapeau-about-turned = { $name } a retourné cette carte.

# The memory aid
drapeau-values-value = Valeur
drapeau-values-deck = Au total
drapeau-values-discarded = Défausse
drapeau-values-worth = Valeur
drapeau-values-unseen = Cachées
drapeau-values-reversals = { $medium ->
    [spoken] inversion
   *[screen] inv.
    }
drapeau-memory-seen = Vu en dernier
drapeau-memory-you = vous
drapeau-memory-island = île
drapeau-memory-legend = { $medium ->
    [spoken] { "" }
   *[screen] Une lettre désigne une cale. Avec « ? », la carte a pu en partir depuis.
    }
drapeau-memory-hand = Encore en main : { $cards }.
drapeau-memory-tricks = Cartes de combat encore cachées : { $cards }.
drapeau-memory-public = Sur votre écran privé, ce mémo indique aussi où vous avez vu chaque carte Trésor pour la dernière fois.
