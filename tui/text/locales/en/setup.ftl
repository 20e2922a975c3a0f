setup-title = { $medium ->
    [spoken] { $game }, New game
   *[screen] { $game } · New game
    }
setup-seats = Who is playing, in the order of play
setup-player = Player { $number }
setup-human = Human
setup-bot = Bot: { $level }
setup-name-detail = Type a name, of { $limit } characters at most, then press Enter; → completes a known one. The list beside it gives this seat to a bot.
setup-kind-human-detail = A person at this terminal. Open this list to seat a bot instead.
setup-kind-easy-detail = A sensible bot that makes a beginner's mistakes.
setup-kind-normal-detail = A bot with good habits, which remembers what it has seen.
setup-kind-hard-detail = A bot that thinks ahead, from what its seat may know and nothing else.
setup-kind-random-detail = A bot that plays any legal move.
setup-up-detail = Move this player one seat earlier.
setup-down-detail = Move this player one seat later.
setup-remove-detail = Remove this seat.
setup-add = + Add a player
setup-add-bot = + Add a bot
setup-add-bot-detail = A seat played by the computer: easy, normal or hard.
setup-rules = The game
setup-picked = { $picked } of { $count } picked
setup-pick-done = Confirm
setup-pick-none = Clear all
setup-pick-count = Pick exactly { $count }: you have { $picked }.
setup-counts = This game is for { $least } to { $most } players. With two, it is a variant.
setup-starts = Who starts
setup-starts-oriflamme-detail = By the rules the oldest player starts the first game. Choose, or leave it to chance.
setup-starts-drapeau-detail = By the rules the youngest player takes the Black Flag and starts the first game. Choose, or leave it to chance.
setup-at-random = at random
setup-house-rule = House rule. { $text }
setup-start = Start the game
setup-length = Length
setup-length-single = one game
setup-length-single-detail = A single game, or a match of several.
setup-length-one = first to { $target } wins
setup-length-one-detail = A match: play this game until someone has won { $target }. The next player starts each game.
setup-length-all = both games, first to { $target }
setup-length-all-detail = A match of both games in turn, until someone has won { $target }.
setup-length-crowded = { $game } cannot seat { $count } players: choose a match of this game alone.
setup-hints = Hints with several people
setup-hints-detail = Anyone may ask for a good move, on their private screen, and the table is told. Alone against bots, you always may.
setup-title-next = { $medium ->
    [spoken] { $game }, Next game
   *[screen] { $game } · Next game
    }
setup-length-match = this match, first to { $target }
setup-length-match-detail = Those who stay keep their wins: { $wins }.
setup-meant = { $name }: did you mean { $regular }?
setup-meant-detail = { $regular } has played here. Take that spelling, or the standings will count { $name } as someone else.
setup-see-cards = See the cards
setup-see-cards-detail = Every card of this choice, and what it does.
setup-phones = Hands on phones
setup-phones-detail = Whoever wants to holds their cards on their phone, with no app: the next screen has a code to scan. The others keep the curtain.
