# Keys as they are written on screen
keys-label-left = ←→
keys-label-up = ↑↓
keys-label-confirm = Enter
keys-label-back = Esc
keys-label-lift = Space
keys-label-look = Tab
keys-label-help = ?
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
keys-next = next
keys-skip = skip ahead
keys-lift = lift
keys-look = inspect
keys-look-around = inspect the table
keys-peek = peek
keys-hide = hide
keys-prepare = prepare
keys-undo = undo
keys-journal = journal
keys-memory = memory
keys-sea = sea
keys-hint = hint
keys-view = view
keys-help = Help

# In the help and the pause menu
keys-left-help = Move the cursor. A digit goes to that button or slot.
keys-confirm-help = Confirm; nothing is played before. While events play, skip ahead.
keys-back-help = Step back inside a move, or open the pause menu.
keys-lift-help = Lift the curtain. No other key does.
keys-look-help = Move the cursor over the table, to read any card there.
keys-peek-help = Let any player see their own cards, behind the curtain.
keys-hide-help = Drop the curtain at once.
keys-prepare-help = Choose your duel and boarding cards ahead, to save passing the device.
keys-undo-help = Take back the last decision, if nobody has learned anything since.
keys-journal-help = Read everything that has happened.
keys-memory-help = See what a player with a perfect memory would know.
keys-sea-help = During a duel or a boarding, switch between the fight and the whole sea.
keys-hint-help = In the tutorial, ask the coach for a hint.
keys-view-help = In a replay, change whose cards are shown.
keys-help-help = Open the help and the rules.
keys-resume-help = Back to the game.
keys-settings-help = Language, pace, theme and more.
keys-leave-help = The game is saved: “Continue” brings you back here.
