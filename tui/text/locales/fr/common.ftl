common-language-names = Français, French
common-bot = robot
common-copies = { $medium ->
    [spoken] { $name } fois { $count }
   *[screen] { $name } ×{ $count }
    }
common-and = { $first } et { $last }
common-game-oriflamme = Oriflamme
common-game-drapeau = Drapeau Noir
common-name-empty = Un nom ne peut pas être vide.
common-name-long = Le nom « { $name }… » est trop long : { $limit } caractères au plus.
common-name-taken = Deux joueurs s'appellent « { $name } ».
common-level-easy = facile
common-level-normal = normal
common-level-hard = difficile
common-level-random = aléatoire
