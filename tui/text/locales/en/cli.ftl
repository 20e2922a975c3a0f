cli-usage = Usage:
cli-options = Options:
cli-commands = Commands:
cli-meta-command = COMMAND
cli-meta-deck = NAME|FILE
cli-meta-file = FILE
cli-meta-folder = FOLDER
cli-meta-game = GAME
cli-meta-level = LEVEL
cli-meta-levels = LEVELS
cli-meta-list = LIST
cli-meta-n = N
cli-meta-name = NAME
cli-meta-names = NAME INTO
cli-meta-value = VALUE

cli-help-word = help
cli-help =
    Oriflamme and Drapeau Noir: two bluffing card games for friends who share one terminal.
    With no command, opens the menu.
cli-summary-play = Start a new game.
cli-summary-resume = Go on with a saved game.
cli-summary-tutorial = Learn a game by playing.
cli-summary-rules = Print a game's rules and cards.
cli-summary-replay = Step through a saved game, or check records.
cli-summary-review = Grade each decision of a finished game.
cli-summary-players = Print the standings.
cli-summary-suggest = Print the move that a bot would make.
cli-summary-simulate = Have bots play each other.
cli-summary-deck = Print or check a Drapeau Noir deck.

cli-option-lang = The language. By default, the one in the settings, or else the system's.
cli-option-pace = How quickly events are shown.
cli-option-ascii = Use ASCII characters only.
cli-option-plain = Play in lines of text, for screen readers, plain terminals and pipes.
cli-option-version = Print the version.
cli-option-help = Print this help.
cli-option-seed = A number that fixes chance and the bots' choices, so that a run can be repeated.
cli-option-rule = A house rule of Oriflamme: lord_counts_covered, decree_may_stack, tie_counts_tops. May be repeated.
cli-option-box = Oriflamme's cards: base (the default), ablaze, alliance, or mixed for ten drawn from all three.
cli-option-cards = Any ten of Oriflamme's cards, with commas between.
cli-option-deck = Drapeau Noir's deck: high-seas, basic, or a TOML file of your own. By default high-seas, but basic for simulate.

cli-play-help =
    Start a new game. GAME is oriflamme or drapeau.
    Without --players, the set-up screen asks who is playing.
cli-play-players = The names in seat order, such as "Léa,Tom,bot:hard". The first one starts. A bot is bot, bot:easy, bot:normal or bot:hard.
cli-resume-help =
    Go on with the latest unfinished game, or with the game in FILE, which is then saved after each move.
    A finished game shows its results.
cli-resume-nothing = There is no unfinished game to resume in { $folder }.
cli-resume-skipped = A more recent save could not be opened. { $cause }
cli-tutorial-help = Learn a game through short lessons. GAME is oriflamme or drapeau.
cli-replay-help =
    Step through the game in FILE, on the table.
    With --json, check each FILE against the rules instead.
cli-replay-json = Print a line of JSON for each file: who acts, the legal moves, the winners and the position. It shows every secret.
cli-replay-one = Without --json, only one file can be replayed at a time.
cli-suggest-help = For each FILE, print the move that a bot would make for the player to act, or “-” when no player is to act.
cli-suggest-bot = The bot's level: easy, normal, hard or random. Required.

cli-verbatim = { $text }
cli-in-option = { $option }: { $cause }
cli-see-help = { $cause } See “{ $command } --help”.
cli-command-unknown = There is no command “{ $name }”. The commands are: { $known }.
cli-option-unknown = There is no option { $option }.
cli-option-misspelt = There is no option { $option }. Did you mean { $nearest }?
cli-option-needs-value = The option { $option } needs a value.
cli-option-is-flag = The option { $option } takes no value.
cli-missing = { $name } is missing.
cli-missing-choice = { $name } is missing. The choices are: { $known }.
cli-extra-argument = The argument “{ $value }” is one too many.
cli-extra-player = The argument “{ $value }” is one too many. Give the players as one list, in quotes: --players "Mary Ann,Tom".
cli-quote-open = The quotation mark in “{ $value }” is never closed.
cli-bot-unknown = “{ $value }” is unknown. The choices are: { $known }. If it is a person's name, put it in double quotes.
cli-bad-value = { $name } has a value that is not allowed.
cli-bad-usage = This command line cannot be understood.
cli-not-a-number = “{ $value }” is not a whole number.
cli-seat-count = { $game } is for { $least } to { $most } players, not { $count }. Put commas between them.
cli-no-rules = “{ $value }” is unknown: { $game } has no house rules.
cli-other-game = { $game } has no such option: it belongs to another game.
cli-no-terminal = This command needs a terminal: run it with no pipe and no redirection, or add --plain.
cli-dumb-terminal = This terminal cannot draw the game (TERM={ $name }). Add --plain to play in lines of text.
cli-old-console = This console cannot draw the game. Use Windows Terminal, or turn off “Use legacy console” in its properties, or add --plain.
cli-output-failed = Reading or writing failed. { $cause }
cli-meta-address = ADDRESS[:PORT]
cli-option-phones = Let players hold their hands on their phones, in a browser on the same Wi-Fi.
cli-option-listen = The address on which to wait for phones, such as 192.168.1.20:8417. By default, this machine's on the local network.
