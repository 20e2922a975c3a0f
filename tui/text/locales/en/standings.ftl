standings-help = Prints each person's results in each game, worked out from the saved games.
standings-option-json = Print a list, with a row for each person and game.
standings-title = Standings
standings-none = No game has been finished yet.
standings-reading = Reading the saved games…
standings-progress = Reading the saved games: { $done } of { $all }
standings-skipped = Skipped: { $cause }
standings-damaged = Skipped, as they will not open
standings-title-line = { $name }: { $record }
standings-record = won { $won } of { $played }
standings-form = { $count ->
    [one] Last game: { $form }.
   *[other] Last { $count } games: { $form }.
    }
standings-won = won
standings-shared = shared
standings-lost = lost
standings-best-oriflamme = Best score: { $score } Influence.
standings-best-drapeau = { $length ->
    [0] Best hold: { $score } of a treasure's 4 parts.
   *[other] Quickest treasure: turn { $length }.
    }
standings-bots = Strongest bots beaten: { $level }.
standings-rivals = Head to head: { $rivals }.
standings-rival = { $won }–{ $lost } against { $name }
