# Asking
lines-how = Type a number, or help.
lines-not-an-answer = Not understood. Type one of these numbers, or help.
lines-fillers = a, an, the, s, t, at, on, onto, to, of, in, my, your, from, with, against, then, and, is, it, i, place, put
lines-too-long = That line is too long: { $limit } characters at most.
lines-no-preview = There is nothing more to say about it.
lines-greyed = { $label }, not possible. { $why }
lines-not-now = That cannot be done here.
lines-no-table = That needs a table: type it during a game.
lines-no-hint = There is no hint here. Type preview to hear what each choice does.
lines-suggested = Suggested: { $steps }.
lines-wins = { $count ->
    [one] Number { $numbers } wins the game!
   *[other] Numbers { $numbers } win the game!
    }
lines-steer = Enter alone goes one move forward.

# Lists
lines-more = More
lines-from-the-top = From the top
lines-go-back = Back
lines-picked = picked
lines-entry = Enter alone keeps: { $text }
lines-entry-help = Type back to go back, or quit to leave.
lines-who =
    { $title }
    Who is playing? Type the names, with commas between them. For a bot, type bot, bot easy or bot hard.
lines-players = Players
lines-bot = { $name } ({ $level } bot)
lines-rules-intro = Pick a section to hear it. To search, type rules and a few words. Type back when you are done.

# The curtain
lines-headphones = Several people share this game. With speech, use headphones: hands are read aloud.
lines-no-wipe = Warning: nothing can be wiped here, so each player's cards stay readable above.
lines-curtain = Pass to { $name }. { $name }, type your name.
lines-curtain-optional = { $name }, type your name to see your cards, or back.
lines-curtain-closed = The curtain is down. { $name }, type your name, or help.
lines-public = Public again.

# The table
lines-with = { $game }, with { $names }.
lines-coach = Coach: { $text }
lines-which-card = Type card and one of these names: { $names }.
lines-which-place = Type slot or ship, and one of these: { $names }.
lines-veiled = That is for you to work out.
lines-all = all
lines-earlier = For earlier events, type journal all.
lines-journal-empty = Nothing has happened yet.
lines-face-down = Face down: { $cards }.
lines-figure = { $count } of { $title } { $column }
lines-no-figure = none
lines-perhaps = perhaps { $text }

# Commands: the first name is the one that the help gives, and all of them work in every language.
lines-command-table = table
lines-command-hand = hand
lines-command-peek = peek
lines-command-hide = hide
lines-command-score = score, scores
lines-command-card = card, cards
lines-command-slot = slot, ship, family
lines-command-journal = journal, log
lines-command-memory = memory
lines-command-hint = hint
lines-command-undo = undo
lines-command-menu = menu, pause
lines-command-preview = preview
lines-command-back = back
lines-command-repeat = repeat
lines-command-rules = rules
lines-command-help = help
lines-command-quit = quit, exit

lines-answering = Answer with a choice's number, or with its words. These commands play nothing, and each has a letter:
lines-help-entry = { $name }, { $letter }: { $text }
lines-help-table = Everything on the table.
lines-help-hand = Your own cards, through the curtain if need be.
lines-help-score = Who is ahead.
lines-help-card = With a name, what that card does. Alone, every card.
lines-help-slot = With a number or a name, all about that slot, family or ship. The words family and ship work too.
lines-help-journal = The latest events. Add a number, or all, for more.
lines-help-menu = Seats, giving up, the settings and the main menu.
lines-help-preview = What each choice does. Add a number for one of them.
lines-help-back = One step back.
lines-help-repeat = The question again.
lines-help-rules = The rules. Add words to search them.
lines-help-help = This list.
