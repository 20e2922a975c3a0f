help-title = { $medium ->
    [spoken] Help, { $game }
   *[screen] Help · { $game }
    }
help-keys = Keys
help-search = Search for:
help-found = Found
help-no-match = Nothing in the rules or the cards has all of those words.
help-mouse = With the mouse: point at anything to read it, and click to choose it. The keys in the footer can be clicked too. Only the curtain needs the keyboard.
help-key = help
help-key-label = F1
