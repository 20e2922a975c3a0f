# Keys as they are written on screen
keys-label-left = ←→
keys-label-up = ↑↓
keys-label-confirm = Enter
keys-label-back = Esc
keys-label-lift = Space
keys-label-inspect = Tab
keys-label-help = ?
keys-label-search = /
keys-label-quit = Ctrl+C
keys-label-earlier = ←
keys-label-later = →
keys-label-round-back = ↑
keys-label-round-on = ↓
keys-label-page-up = PgUp
keys-label-page-down = PgDn
keys-label-home = Home
keys-label-end = End

# In the footer
keys-choose = choose
keys-change = change
keys-confirm = confirm
keys-back = back
keys-menu = menu
keys-close = close
keys-scroll = scroll
keys-read-card = read a card
keys-begin = start the game
keys-next = next
keys-skip = skip ahead
keys-lift = lift
keys-inspect = inspect
keys-inspect-table = inspect the table
keys-peek = peek
keys-hide = hide
keys-undo = undo
keys-journal = journal
keys-memory = memory
keys-cards = cards
keys-overview = ships
keys-overview-back = fight
keys-hint = hint
keys-view = view
keys-hurry = finish at once
keys-change-table = table
keys-leave = menu
keys-other-drapeau = Drapeau Noir
keys-other-oriflamme = Oriflamme
keys-replay = replay
keys-review = review
keys-rematch = rematch
keys-search = search
keys-page = page
keys-quit = quit
keys-human-or-bot = human or bot
keys-earlier = { $medium ->
    [spoken] previous move
   *[screen] back
    }
keys-later = { $medium ->
    [spoken] next move
   *[screen] forward
    }
keys-home = start
keys-end = end
keys-back-oriflamme = { $medium ->
    [spoken] previous round
   *[screen] -1 round
    }
keys-on-oriflamme = { $medium ->
    [spoken] next round
   *[screen] +1 round
    }
keys-back-drapeau = { $medium ->
    [spoken] previous turn
   *[screen] -1 turn
    }
keys-on-drapeau = { $medium ->
    [spoken] next turn
   *[screen] +1 turn
    }
keys-help = Help

# In the help and the pause menu
keys-left-help = Move the cursor. A digit goes to that button or slot.
keys-confirm-help = Confirm; nothing is played before. While events play, skip ahead.
keys-back-help = Step back inside a move, or open the pause menu.
keys-lift-help = Lift the curtain. No other key does.
keys-inspect-help = Move the cursor over the table, to read any card there.
keys-peek-help = Let any player see their own cards, behind the curtain.
keys-hide-help = Drop the curtain at once.
keys-undo-help = Take back the last decision, if nobody has learned anything since.
keys-journal-help = Read everything that has happened.
keys-memory-help = See what a player with a perfect memory would know.
keys-cards-help = Read what each card of this game does.
keys-overview-help = During a duel or a boarding, switch between the fight and all the ships.
keys-hint-help = Ask for a good move, and why: in a lesson, alone against bots, or if the set-up allowed it.
keys-view-help = In a replay, change whose cards are shown.
keys-help-help = Open the help and the rules.
keys-search-help = In the help, search the rules and the cards.
keys-quit-help = Leave at once. The game is already saved.
keys-resume-help = Back to the game.
keys-settings-help = Language, pace, theme and more.
keys-seats-help = Someone leaves or arrives: hand a seat to a bot or to a person, or change a name.
keys-phones-help = Hold a hand on a phone, or bring one back behind the curtain.
keys-give-up-help = One player resigns, or the whole table stops.
keys-leave-help = The game is saved: “Continue” brings you back here.
