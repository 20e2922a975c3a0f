drapeau-why-deck-format = { $where } : Cette version lit les paquets au format { $known }, et non « { $found } ».
drapeau-why-deck-not-a-table = { $where } : Il faut ici une table : une [section], ou des clés et des valeurs entre accolades.
drapeau-why-deck-unknown-section = { $where } : Cette section n'existe pas. La plus proche est « { $nearest } ».
drapeau-why-deck-missing-section = { $where } : Cette section est absente ou vide. Il y faut une ligne comme « 4 = 5 » : quatre pirates jouent avec cinq trésors.
drapeau-why-deck-too-many-entries = { $where } : Cette section a trop d'entrées : { $limit } au plus.
drapeau-why-deck-unknown-key = { $where } : La clé « { $key } » est inconnue. La plus proche est « { $nearest } ».
drapeau-why-deck-misplaced-key = { $where } : La clé « { $key } » ne sert que dans { $sections }.
drapeau-why-deck-key-twice = { $where } : « { $key } » figure deux fois, sous deux orthographes.
drapeau-why-deck-missing-key = { $where } : Il manque la clé « { $key } ».
drapeau-why-deck-unknown-effect = { $where } : L'effet « { $found } » est inconnu. Le plus proche est « { $nearest } ».
drapeau-why-deck-not-a-number = { $where } : Il faut un nombre entier de { $low } à { $high }, et non « { $found } ».
drapeau-why-deck-out-of-range = { $where } : { $found } est hors limites. Il faut un nombre de { $low } à { $high }.
drapeau-why-deck-not-yes-or-no = { $where } : Il faut true (oui) ou false (non), et non « { $found } ».
drapeau-why-deck-not-text = { $where } : Il faut un texte entre guillemets, et non { $found }.
drapeau-why-deck-no-name = { $where } : Il manque le nom. Ajoutez name = "…", ou un nom par langue avec « en » et « fr ».
drapeau-why-deck-name-too-long = { $where } : Ce nom est trop long : { $limit } caractères au plus.
drapeau-why-deck-bad-id = { $where } : Un identifiant commence par une lettre ou un chiffre, et compte au plus { $limit } lettres, chiffres, tirets ou apostrophes.
drapeau-why-deck-id-twice = { $where } : Cet identifiant sert deux fois : voyez { $other }.
drapeau-why-deck-id-of-treasure-card = { $where } : Cet identifiant est déjà celui du morceau { $part } du trésor « { $treasure } ».
drapeau-why-deck-seats = { $where } : La clé doit être un nombre de pirates, de { $low } à { $high }.
drapeau-why-deck-too-many-cards = { $where } : Le paquet a trop de cartes Aventure : { $count }, pour une limite de { $limit }.
drapeau-why-deck-too-few-cards = { $where } : Pas assez de cartes. Il faut { $needed } cartes Aventure pour servir { $seats } pirates, et le paquet en a { $count }.
drapeau-why-deck-too-few-pirates = { $where } : Pas assez de pirates. Le paquet est proposé pour { $seats } joueurs, et [pirates] en compte { $count }.
drapeau-why-deck-too-few-treasures = { $where } : Pas assez de trésors. Cette ligne en met { $needed } en jeu, et [treasures] en compte { $count }.
drapeau-why-deck-too-few-in-play = { $where } : Pas assez de trésors en jeu. Il en faut au moins { $needed } pour donner une carte Trésor à chacun des { $seats } pirates.
drapeau-why-deck-too-many-faults = { $where } : La vérification s'arrête ici, après { $limit } erreurs.
