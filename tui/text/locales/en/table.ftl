# Who may look
table-public = everyone may look
table-private = PRIVATE: { $name }
table-all-shown = ALL CARDS SHOWN
table-secret = (private) { $text }
table-forced = { $text } (No other choice.)
table-earlier = more in the journal

# The curtain
table-pass-to = Pass the device to { $name }
table-lift = { $medium ->
    [spoken] Type your name to lift the curtain
   *[screen] Press Space to lift the curtain
    }
table-look-away = Everyone else, look away.
table-news-first = There is private news to read first: everyone else, look away.
table-cards-first = You have not seen your cards yet. Everyone else, look away.
table-prize-first = See what you have won. Everyone else, look away.
table-newcomer = This seat has changed hands. Everyone else, look away.
table-last-curtain = This is the last curtain: from here on, these cards stay on screen.
table-since = Since { $name } last looked
table-so-far = So far
table-space-held = Let go of Space for a second, then press it once.
table-enter-held = Too quick: that press was ignored, so that nothing is played by accident.
table-who-peeks = Who wants to see their own cards?
table-peek-detail = { $name } looks at their cards behind the curtain, without playing.
table-looking = { $name }, this screen is for your eyes only.
table-done = Hide my cards
table-done-detail = Back to the table that everyone may see.

table-in-private = In private
table-in-private-detail = Answer behind the curtain, with your hand in view, and pick your cards in the same visit.

# Taking back
table-undo = Take back { $name }'s last decision? The whole table must agree.
table-undo-yes = We all agree
table-undo-alone = Take back your last decision?
table-undo-alone-yes = Take it back
table-undo-no = No, play on
table-undo-detail = { $name } decides again, and the journal says so.
table-took-back = { $name }'s decision was taken back.
table-took-hint = { $name } took a hint.
table-hint-in-private = A hint draws on your cards: peek first, then ask for it.
table-no-undo-start = There is nothing to take back yet.
table-no-undo-draw = No going further back: a card was drawn, and cannot be unseen.
table-no-undo-reveal = No going further back: a card was shown, and cannot be unseen.
table-no-undo-look = No going further back: someone has looked at hidden cards.
table-no-undo-seats = No going further back: a seat has changed hands since.
table-viewed = Someone replayed this game with { $name }'s cards shown.
table-viewed-all = Someone replayed this game with every card shown.
table-exported = Someone exported this game. Every hand can be read in the copy.

# Around the game
table-thinking = { $name } is thinking…
table-waiting = Waiting for { $name }…
table-not-now = Not at this moment.
table-refused = That cannot be done from here now.
table-refused-stale = The game has moved on, so that choice was not played.
table-bot = { $level } bot
table-bot-named = { $name } ({ $level })
table-journal = Journal
table-memory = Memory aid
table-memory-off = The memory aid is turned off in the settings.
table-cards = The cards in play
table-tonight = Tonight's cards
table-too-small = This window is { $columns }×{ $rows }. Enlarge it to { $least_columns }×{ $least_rows } or more: nothing is lost meanwhile.
table-paused = The game is paused.
table-menu-resume = Play on
table-menu-peek = Peek
table-menu-hint = Hint
table-menu-overview = Ships or fight
table-menu-undo = Undo
table-menu-journal = Journal
table-menu-memory = Memory aid
table-menu-cards = Cards
table-menu-seats = Seats
table-menu-phones = Phones
table-menu-give-up = Give up
table-menu-settings = Settings
table-menu-leave = Main menu

# After the game
table-what-next = What next?
table-stopped = The table agreed to stop the game.
table-status-stopped = Stopped
table-resigned = { $count ->
    [one] { $names } has resigned.
   *[other] { $names } have resigned.
    }
table-win-passed = { $count ->
    [0] A stand-in takes no win, so nobody does.
    [one] A stand-in takes no win: it goes to { $names }.
   *[other] A stand-in takes no win: { $names } share it.
    }
table-win-left = { $names }, the last one left, wins.
table-stopped-oriflamme = Stopped, with no winner. Influence: { $scores }.
table-stopped-drapeau = Stopped, with no winner. Parts of one treasure: { $scores }.
table-tally = Wins this evening: { $wins }
table-wins = { $name } ({ $count })
table-series = Match, first to { $target } wins: { $wins }
table-status-series = { $medium ->
    [spoken] { $status }, Match { $wins }
   *[screen] { $status } · Match { $wins }
    }
table-series-won = { $name } wins the match! { $wins }
table-end-rematch = Rematch
table-end-rematch-detail = A new deal for the same table. The next player starts.
table-end-next = Next game
table-end-next-detail = The match goes on, and the next player starts. If you leave, “Continue” brings you back here.
table-end-cards = Show cards
table-end-cards-detail = The last table, with every hidden card turned over.
table-end-results = Results
table-end-results-detail = Back to the results.
table-end-review = Review
table-end-review-detail = Why the game went this way: your lessons, the turning points and the best bluff.
table-end-replay = Replay
table-end-replay-detail = Step through this game again, from anyone's seat.
table-end-other-oriflamme = Oriflamme
table-end-other-oriflamme-detail = The same table plays Oriflamme.
table-end-other-drapeau = Drapeau Noir
table-end-other-drapeau-detail = The same table plays Drapeau Noir.
table-end-change-table = Change the table
table-end-change-table-detail = Before the next game, add or remove a chair, or change the cards. A match keeps the wins of those who stay.
table-end-standings = Standings
table-end-standings-detail = Everyone's rating, places and records.
table-end-leave = Menu
table-end-leave-detail = The game stays among the saved games.
table-announcement = Before you play on:
