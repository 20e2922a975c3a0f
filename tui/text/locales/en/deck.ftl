deck-help = Play Drapeau Noir with cards of your own: export one of the game's decks, change it, check it, then play it with --deck.
deck-export-help =
    Print one of the game's decks, with comments that explain its format. NAME is high-seas, or basic (the default).
    To keep it in a file: etendard deck export high-seas > mine.toml
deck-check-help =
    Check a deck, and print its cards as players will read them.
    A faulty deck gets one line for each fault, and status 2.

deck-sound = { $file }: This deck can be played by { $seats } pirates.
deck-or = { $first } or { $last }
deck-namesakes = These ids share the name “{ $name }”, and are numbered at the table: { $ids }.
deck-name-high-seas = High Seas
deck-name-basic = Basic
deck-neither = “{ $name }” is neither a file nor one of the game's decks: { $names }.
deck-faults = { $file }: This deck has { $count } faults.
deck-empty = There is no deck in this file. “etendard deck export” prints one to start from.
deck-too-deep = Its tables or lists are nested too deeply for a deck.
deck-number-too-long = One of its numbers has far too many digits.

deck-syntax = Line { $line }, column { $column }: { $cause }
deck-syntax-curly = This is a curly quote, as word processors type them. Use straight quotes (") instead.
deck-syntax-accent = An id with an accent must be in straight quotes ("). Or leave the accent out.
deck-syntax-twice = “{ $key }” is used twice.
deck-syntax-key-twice = A key is given twice between these braces.
deck-syntax-equals = An equals sign (=) must follow the key, and a key has no spaces.
deck-syntax-bracket = A closing square bracket (]) is missing.
deck-syntax-comma = A comma or a closing brace is missing.
deck-syntax-one-line = The closing brace is missing. An entry between braces must fit on one line.
deck-syntax-last-comma = Remove the comma before the closing brace.
deck-syntax-line-end = The line should end here. Each entry has a line of its own, and a comment starts with #.
deck-syntax-quote = A text on this line lacks one of its quotes.
deck-syntax-control = There is an invisible control character here. Delete it.
deck-syntax-backslash = In a text, a backslash must be doubled (\\).
deck-syntax-value = This must be a number, a text in straight quotes ("), or true or false in lower case.
deck-syntax-key = A key must come here, made of letters, digits and hyphens.
deck-syntax-other = This is not valid TOML. A line is a [section], a “key = value”, or a comment that starts with #.

deck-export-intro =
    A Drapeau Noir deck for Étendard. The published summary of the game lists no cards, so these are the project's own. Change them as you like, in a plain text editor, then:
    - check the file: etendard deck check FILE
    - play it: etendard play drapeau --deck FILE
    Each line is an id, then its fields between braces. An id is made of letters, digits and hyphens, and is used once in the file.
    "en" and "fr" are the English and French names, of at most { $name_limit } characters. One is enough, and so is a single "name". Quotes must be straight. The text of each card is written for you, from what it does; add a "text" to word it yourself. The manual's page on decks lists every word of "effect", "power" and "fight".
deck-export-treasures_in_play = For each number of pirates, how many treasures are in play, from the top of the list below. Leave a line out if the deck is not for that number.
deck-export-treasures = Each treasure makes four Treasure cards. Their order matters.
deck-export-every_pirate = Powers that every pirate has, each under a name of its own. They are written like a pirate's.
deck-export-pirates = At least one pirate for each player. A pirate has any mix of these traits, or none:
deck-export-up-to = { $text } (Up to { $high }.)
deck-export-crew =
    The Adventure cards are in the next three sections, any of which may be left out. In all, there must be at least five for each player, and at most { $card_limit }. Each has a "value" for duels and boardings, from { $low } to { $high }, and a number of "copies".
    Crew cards are only for fights. Any Adventure card may have a "fight", which applies when it is turned. For example:
deck-export-permanents = Permanents: laid on a ship, with any mix of the same traits as the pirates. Traits add up. Both may also have a "power", or a list of them. For example:
deck-export-specials = Specials: played once, for an "effect", or a list of them. It is one of these names, or is built from parts like the last examples:
