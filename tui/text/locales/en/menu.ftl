menu-tagline = Two bluffing games, one terminal
menu-welcome = First time here? The tutorial teaches each game in ten minutes.
menu-continue = Continue
menu-continue-detail = { $game }, { $stage }, with { $names }.
menu-new-oriflamme = Play Oriflamme
menu-new-oriflamme-detail = Rival families lay cards face down in one line, then reveal them, or wait, for Influence. 2 to 5 players, friends or bots.
menu-new-drapeau = Play Drapeau Noir
menu-new-drapeau-detail = Pirates race to gather the four parts of a treasure, by duels and boardings. 2 to 6 players, friends or bots.
menu-alone = Play alone
menu-alone-detail = { $medium ->
    [spoken] Start at once, against bots.
   *[screen] Start at once, against bots. The arrows change the game.
    }
menu-alone-name = Alex
menu-tutorial = Tutorial
menu-tutorial-detail = Learn either game by playing it, alone or together, in short lessons.
menu-rules = Rules
menu-rules-detail = A summary, the full rules and every card of both games.
menu-saved = Saved games
menu-saved-detail = Every game is saved after each move. Resume, replay, export or delete one.
menu-standings = Standings
menu-standings-detail = Ratings, places, head to head and records: tonight, this year or of all time.
menu-settings = Settings
menu-settings-detail = Language, pace, theme, ASCII, the memory aid and the curtain.
menu-quit = Quit
menu-quit-detail = An unofficial adaptation of Oriflamme (by Adrien and Axel Hesling) and of Drapeau Noir. The Drapeau Noir decks and the art are this project's own.
