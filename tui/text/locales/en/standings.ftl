standings-help = Prints each person's rating and results in each game, worked out from the saved games.
standings-option-json = Print a list, with a row for each person and game.
standings-option-merge = Count the first name's games under the second from now on. No save changes, and the menu's standings can undo it.
standings-title = { $medium ->
    [spoken] Standings: { $game }, { $period }
   *[screen] Standings
    }
standings-reading = Reading the saved games…
standings-progress = Reading the saved games: { $done } of { $all }
standings-unread = Open the standings to bring the ratings up to date.
standings-skipped = Skipped: { $cause }

standings-game = Game
standings-period = Period
standings-period-tonight = Tonight
standings-period-year = This year
standings-period-all = All time
standings-none = No game has been finished yet.
standings-none-tonight = Nobody has finished this game tonight.
standings-none-year = Nobody has finished this game this year.
standings-none-all = Nobody has finished this game yet.
standings-key-game = game
standings-key-period = period

# Headings
standings-company = Among friends
standings-alone = Alone against bots
standings-records = Records
standings-new-records = New records
standings-merged = Merged names
standings-damaged = Skipped, as they will not open
standings-column-rating = Rating
standings-column-games = Games
standings-column-form = Latest
standings-curves = Rating, game by game
standings-wins-alone = { $name }: games won against bots
standings-wins = { $won ->
    [one] { $won } win
   *[other] { $won } wins
    }

# One person
standings-title-line = { $name }: { $record }
standings-record = won { $won } of { $played }
standings-rating = { $medium ->
    [spoken] rated { $rating }
   *[screen] { $rating }
    }
standings-provisional = { $medium ->
    [spoken] provisionally rated { $rating }
   *[screen] { $rating }?
    }
standings-unsettled = { $medium ->
    [spoken] A rating is provisional for the first ten games or so.
   *[screen] A rating with “?” is provisional: it settles in ten games or so.
    }
standings-up = { $medium ->
    [spoken] up { $points }
   *[screen] +{ $points }
    }
standings-down = { $medium ->
    [spoken] down { $points }
   *[screen] -{ $points }
    }
standings-level = { $medium ->
    [spoken] unchanged
   *[screen] =
    }
standings-move = { $name } { $rating } ({ $change })
standings-moves = Ratings: { $moves }
standings-moves-unsettled = { $medium ->
    [spoken] Ratings: { $moves }
   *[screen] Ratings: { $moves } · ? means provisional
    }
standings-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
    }
standings-place-count = { $count ->
    [one] { $place } once
    [2] { $place } twice
   *[other] { $place } { $count } times
    }
standings-places = Places: { $places }.
standings-form = { $count ->
    [one] Last game: { $form }.
   *[other] Last { $count } games: { $form }.
    }
standings-rivals = Head to head (who finished ahead): { $rivals }.
standings-rival = { $medium ->
    [spoken] { $won } to { $lost } against { $name }
   *[screen] { $won }–{ $lost } against { $name }
    }
standings-against = Alone against { $level } bots: { $record }.
standings-level-count = { $medium ->
    [spoken] { $level }: won { $won } of { $played }
   *[screen] { $level } { $won }/{ $played }
    }
standings-best-oriflamme = Best score: { $score } Influence.
standings-best-drapeau = { $length ->
    [0] Best hold: { $score } of a treasure's 4 parts.
   *[other] Quickest treasure: turn { $length }.
    }
standings-bots = Strongest bots beaten: { $level }.
standings-back = Back to the standings

# Records
standings-feat-influence = Highest score
standings-feat-influence-figure = { $count } Influence
standings-feat-influence-detail = The most Influence at the end of a game. Set on { $date }.
standings-feat-conspiracy = Richest Conspiracy
standings-feat-conspiracy-figure = { $count } Influence
standings-feat-conspiracy-detail = The most that one Conspiracy has paid as it was revealed. Set on { $date }.
standings-feat-eliminations = Deadliest family
standings-feat-eliminations-figure = { $count ->
    [one] { $count } card
   *[other] { $count } cards
    }
standings-feat-eliminations-detail = The most rival cards eliminated in one game. Set on { $date }.
standings-feat-treasure = Quickest treasure
standings-feat-treasure-figure = turn { $count }
standings-feat-treasure-detail = The game won in the fewest turns. Set on { $date }.
standings-feat-boarding = Biggest boarding won
standings-feat-boarding-figure = a total of { $count }
standings-feat-boarding-detail = The highest total with which a captain has won a boarding. Set on { $date }.
standings-feat-duels = Finest duellist
standings-feat-duels-figure = { $count ->
    [one] { $count } duel
   *[other] { $count } duels
    }
standings-feat-duels-detail = The most duels won in one game. Set on { $date }.

# Two spellings of one person
standings-merge = Merge with another name
standings-merge-detail = For two spellings of one person. No saved game changes, and it can be undone in the standings.
standings-merge-ask = Count { $name }'s games under which name?
standings-merge-other = Another name…
standings-merged-now = { $name }'s games now count under { $into }.
standings-merge-unknown = Nobody called “{ $name }” has finished a game.
standings-merge-same = “{ $name }” is one person already: letter case makes no difference.
standings-merge-met = { $name } and { $into } have played in the same game, so they are two people.
standings-counts-as = { $name } counts as { $into }
standings-counts-as-detail = Pick this to count them apart again.
standings-unmerge-ask = Count { $name } and { $into } as two people again?
standings-keep = No, keep them together
standings-unmerge = Yes, undo the merge
standings-unmerged = { $name } is counted apart again.

# The evening
standings-evening = This evening: { $count } games
standings-evening-game = { $count ->
    [0] { $time } { $game }: given up
    [one] { $time } { $game }: { $names } won
   *[other] { $time } { $game }: { $names } shared it
    }
