drapeau-why-deck-format = { $where }: This version reads decks of format { $known }, not “{ $found }”.
drapeau-why-deck-not-a-table = { $where }: This must be a table: a [section], or keys and values between braces.
drapeau-why-deck-unknown-section = { $where }: There is no such section. The nearest is “{ $nearest }”.
drapeau-why-deck-missing-section = { $where }: This section is missing or empty. It needs a line such as “4 = 5”: four pirates play with five treasures.
drapeau-why-deck-too-many-entries = { $where }: This section has too many entries: { $limit } at most.
drapeau-why-deck-unknown-key = { $where }: The key “{ $key }” is unknown. The nearest is “{ $nearest }”.
drapeau-why-deck-misplaced-key = { $where }: The key “{ $key }” only works in { $sections }.
drapeau-why-deck-key-twice = { $where }: “{ $key }” is given twice, in two spellings.
drapeau-why-deck-missing-key = { $where }: The key “{ $key }” is missing.
drapeau-why-deck-unknown-effect = { $where }: The effect “{ $found }” is unknown. The nearest is “{ $nearest }”.
drapeau-why-deck-not-a-number = { $where }: This must be a whole number from { $low } to { $high }, not “{ $found }”.
drapeau-why-deck-out-of-range = { $where }: { $found } is out of range. It must be from { $low } to { $high }.
drapeau-why-deck-not-yes-or-no = { $where }: This must be true or false, not “{ $found }”.
drapeau-why-deck-not-text = { $where }: This must be text in quotes, not { $found }.
drapeau-why-deck-no-name = { $where }: The name is missing. Add name = "…", or one for each language with “en” and “fr”.
drapeau-why-deck-name-too-long = { $where }: This name is too long: { $limit } characters at most.
drapeau-why-deck-bad-id = { $where }: An id starts with a letter or a digit, and has at most { $limit } letters, digits, hyphens or apostrophes.
drapeau-why-deck-id-twice = { $where }: This id is used twice: see { $other }.
drapeau-why-deck-id-of-treasure-card = { $where }: This id is already that of part { $part } of the treasure “{ $treasure }”.
drapeau-why-deck-seats = { $where }: The key must be a number of pirates, from { $low } to { $high }.
drapeau-why-deck-too-many-cards = { $where }: The deck has too many Adventure cards: { $count }, for a limit of { $limit }.
drapeau-why-deck-too-few-cards = { $where }: Too few cards. Dealing to { $seats } pirates takes { $needed } Adventure cards, and the deck has { $count }.
drapeau-why-deck-too-few-pirates = { $where }: Too few pirates. The deck is offered for { $seats } players, and [pirates] lists { $count }.
drapeau-why-deck-too-few-treasures = { $where }: Too few treasures. This line puts { $needed } in play, and [treasures] lists { $count }.
drapeau-why-deck-too-few-in-play = { $where }: Too few treasures in play. Dealing a Treasure card to each of { $seats } pirates takes at least { $needed } treasures.
drapeau-why-deck-too-many-faults = { $where }: Checking stops here, after { $limit } faults.
