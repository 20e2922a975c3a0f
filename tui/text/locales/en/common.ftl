# The language's own name, then the others by which --lang may ask for it.
common-language-names = English, anglais
common-bot = bot
common-copies = { $medium ->
    [spoken] { $name } times { $count }
   *[screen] { $name } ×{ $count }
    }
common-and = { $first } and { $last }
common-game-oriflamme = Oriflamme
common-game-drapeau = Drapeau Noir
common-name-empty = A name cannot be empty.
common-name-long = The name “{ $name }…” is too long: { $limit } characters at most.
common-name-taken = Two players are called “{ $name }”.
common-level-easy = easy
common-level-normal = normal
common-level-hard = hard
common-level-random = random
