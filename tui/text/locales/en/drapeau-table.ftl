# The title bar
drapeau-status-turn = Turn { $turn }
drapeau-status-draw = { $medium ->
    [spoken] Turn { $turn }, Draw
   *[screen] Turn { $turn } · Draw
    }
drapeau-status-act = { $medium ->
    [spoken] Turn { $turn }, Action
   *[screen] Turn { $turn } · Action
    }
drapeau-status-duel = Duel
drapeau-status-flag-duel = DUEL FOR THE FLAG
drapeau-status-final = FINAL DUEL
drapeau-status-boarding = Boarding
drapeau-status-over = Game over

# The sea
drapeau-nothing = nothing
drapeau-empty-ship = no loot
drapeau-shown = Hold: { $hold }. Hand: { $hand }.

# A duel
drapeau-stakes = { $attacker } must guess whose card is higher. The winner takes a random Treasure card.
drapeau-stakes-flag = A right call wins { $attacker } the Black Flag. Otherwise { $defender } keeps it.
drapeau-stakes-brief = The attacker wins by guessing whose card is higher.
drapeau-stakes-chosen = If { $attacker } guesses whose card is higher, they choose a Treasure card. Otherwise { $defender } takes one at random.
drapeau-stakes-bonuses = Powers: { $powers }.
drapeau-stakes-final = A right call wins { $attacker } the game. Otherwise { $defender } takes one of the four parts.
drapeau-stakes-final-tie = Equal values count as a loss.
drapeau-stakes-wins-tie = Equal values: { $name } wins ({ $sources }).

# A boarding
drapeau-flight-possible = { $name } may flee.
drapeau-flight-surprised = Taken by surprise, { $name } cannot flee.
drapeau-flight-forbidden = { $name } cannot flee ({ $sources }).
drapeau-flight-no-treasure = With no Treasure card to throw away, { $name } cannot flee.

# Inspecting
drapeau-explained = { $card } ({ $kind }, value { $value }). { $text }
drapeau-about-part = { $card }: you hold { $held } of the { $parts } parts of this treasure. End your turn with all of them to go for the win.
drapeau-about-bot = { $medium ->
    [spoken] { $name } is a bot, level { $level }.
   *[screen] { $name } is a bot, level { $level }, which the dots show.
    }
drapeau-about-flag = The Black Flag is a token. { $name } holds it, and hands it to { $next } after playing. Finish a treasure while you hold it and you win at once; otherwise you must beat its holder in a duel.
drapeau-about-adventure = The Adventure pile: crew, permanents and specials. Each has a value for duels and boardings.
drapeau-about-discard = The discards: { $cards }.
drapeau-about-treasure = The Treasure pile, face down. Each treasure has four parts.
drapeau-about-island = The island: Treasure cards thrown into the sea wash up here, face down. Whoever searches it sees them all, and takes one.
drapeau-about-attack = { $medium ->
    [spoken] What the attacking ships bring, plus the cards that they have turned. The attack wins a tie.
   *[screen] What the attacking ships bring, plus the cards that they have turned. The attack wins a tie. The bar compares the two totals.
    }
drapeau-about-defence = { $medium ->
    [spoken] What the defending ships bring, plus the cards that they have turned. The defence must beat the attack's total.
   *[screen] What the defending ships bring, plus the cards that they have turned. The defence must beat the attack's total. The bar compares the two totals.
    }
drapeau-about-laid = { $name } committed this card face down.
drapeau-about-turned = { $name } has turned this card.

# The memory aid
drapeau-values-value = Value
drapeau-values-deck = Copies
drapeau-values-discarded = Discarded
drapeau-values-worth = Worth
drapeau-values-unseen = Unseen
drapeau-values-reversals = { $medium ->
    [spoken] reversal
   *[screen] rev.
    }
drapeau-memory-seen = Last seen
drapeau-memory-you = you
drapeau-memory-island = isle
drapeau-memory-legend = { $medium ->
    [spoken] { "" }
   *[screen] A letter is that player's hold. With “?”, it may have left since.
    }
drapeau-memory-hand = Still in hand: { $cards }.
drapeau-memory-tricks = Fight cards not seen yet: { $cards }.
drapeau-memory-public = On your private screen, this also shows where you last saw each Treasure card.
