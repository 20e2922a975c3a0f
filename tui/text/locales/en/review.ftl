review-help = Reviews a game that is over: each player's chance of winning, the lessons to draw, and a grade for each decision, judged on what its player could know.
review-option-json = Print every grade, lesson and chance, as JSON.
review-unfinished = This game is still being played, and a review would show its secrets. Finish it, or have the table stop it.

# The summary
review-title = { $medium ->
    [spoken] { $game }, Review
   *[screen] { $game } · Review
    }
review-chart = { $medium ->
    [spoken] How each player's chance of winning went, with every card known:
   *[screen] Chance of winning, with every card known
    }
review-axis-oriflamme = Round
review-axis-drapeau = Turn
review-progress = Working through the game
review-working = { $medium ->
    [spoken] Working through the game…
   *[screen] The lessons come first, in a few seconds.
    }
review-ask = What would you like to see?
review-not-yet = Not worked out yet.
review-refresh = Is the rest ready?
review-close-button = Close
review-then = { $first }, then { $last },
review-result = { $result ->
    [won] won
    [ahead] was ahead
    [behind] was behind
   *[lost] lost
    }
review-verdict-flat = { $result }, with no sharp turn.
review-verdict = { $result }{ $medium ->
    [spoken] , going
   *[screen] :
    } from { $before }% to { $after }% during { $when }, { $cause ->
    [own-mistake] with a mistake
    [own-bluff] with a bluff
    [own-good] with a good move
    [own-gamble] with a gamble
    [own-sound] despite a sound move
    [other-mistake] after { $other }'s mistake
    [other-bluff] after { $other }'s bluff
    [other-move] after { $other }'s move
   *[luck] by the luck of the draw
    }.
review-verdict-open = Where { $name }'s game turned, { $when }
review-verdict-detail = Shows that moment on the table.

# Its tours
review-tour-lessons = { $count ->
    [0] Lessons
   *[other] Lessons ({ $count })
    }
review-tour-lessons-detail = The mistakes that cost most, each with a better move and the reason.
review-tour-lessons-none = No decision was clearly a mistake.
review-tour-turns = Turning points
review-tour-turns-detail = { $medium ->
    [spoken] The moments at which the chances moved most.
   *[screen] The moments at which the chances moved most, marked ◆ on the chart.
    }
review-tour-turns-none = The chances hardly moved.
review-tour-bluff = Bluff
review-tour-bluff-detail = The best bluff of the game.
review-tour-bluff-none = No bluff paid in this game.
review-tour-explore = Explore
review-tour-explore-detail = Go along the chart, with the table and the move at each moment.
review-tour-decisions = All moves
review-tour-decisions-detail = Every decision, or one player's, graded on what that player could know.
review-tour-decisions-none = No decision was made in this game.
review-heading = { $medium ->
    [spoken] { $what }, { $when }.
   *[screen] { $what } · { $when }
    }
review-heading-lessons = { $name }'s lesson { $number } of { $count }: { $grade }
review-heading-decisions = Decision { $number } of { $count }, { $name }: { $grade }
review-heading-turns = Turning point { $number } of { $count }
review-heading-verdict = { $name }, from { $before }% to { $after }%: the key move
review-heading-bluff = The best bluff
review-heading-variation = With “{ $move }”, step { $number } of { $count }
review-heading-retry = { $name } tries again
review-copy = { $title } (copy)
review-seen-by = As { $name } saw it
review-do-next = Next
review-do-previous = Previous
review-do-mistake = Next mistake
review-do-variation = Play it out
review-do-again = Try again
review-do-filter = Player
review-do-summary = Summary
review-no-earlier = This is the first.
review-no-mistake = No mistake comes after this.
review-do-play-on = Play on against bots
review-do-play-on-detail = In a saved copy that counts for nothing.
review-do-return = Back to the review
review-whose = Whose moves?
review-everyone = Everyone
review-key-all-cards = all cards
review-key-own-cards = own cards
review-key-why = { $medium ->
    [spoken] Why
   *[screen] why
    }

# A swing, and its cause
review-chose = { $name } chose “{ $move }”.
review-later = Later: { $events }
review-cause-mistake = { $name } made { $grade }.
review-cause-gamble = { $name } got away with { $grade }.
review-cause-bluff = { $name }'s bluff came off.
review-cause-luck = That was the luck of the draw.
review-cause-move = It paid off.
review-cause-hidden = Sound, on what { $name } could know.
review-cause-aside = Sound for { $name }, but it { $helped ->
    [1] helped
   *[0] hurt
    } { $other }.
review-bluff = { $name } chose “{ $move }” in { $when }, and { $victim } fell for it.
review-bluff-gain = With “{ $move }”, { $victim } would have left { $name } at { $otherwise }%, not { $chance }%.
review-bluff-paid = The bluff paid.
review-shift = { $medium ->
    [spoken] { $name } from { $before }% to { $after }%
   *[screen] { $name } { $before }% → { $after }%
    }

# A decision
review-grade = { $grade ->
    [inaccuracy] an inaccuracy
    [mistake] a mistake
    [blunder] a blunder
   *[sound] sound
    }
review-graded = { $name } chose “{ $move }”: { $grade }. “{ $better }” was better.
review-graded-sound = { $name } chose “{ $move }”: { $grade }.
review-mark-sound = played
review-mark-played = played
review-mark-better = better
review-mark-tried = new
review-said-played = Played: “{ $move }”.
review-said-better = Better: “{ $move }”.
review-said-tried = Your new move: “{ $move }”.
review-told-played = Played: “{ $move }”. Then { $follows }.
review-told-better = Better: “{ $move }”. Then { $follows }.
review-told-tried = Your new move: “{ $move }”. Then { $follows }.
review-chances = The better move wins { $better }% of the time, against { $worse }%.
review-by-place = The chance of winning is the same, but the better move finishes higher.
review-by-score = The chance of winning is the same, but the better move scores more.
review-best = On what this player could know, no move was found to be better.
review-close = “{ $better }” may be a little better, but the difference is small.
review-chances-now = Chances: { $chances }.
review-chances-before = Before that move: { $chances }.
review-over-move = Over this one move: { $chances }.
review-over-clash = Over the whole clash: { $chances }.
review-legend = turning point
review-share = { $name } { $share }%
review-the-end = The game ends here.
review-variation-start = One typical sequel, played by bots with the real cards.
review-variation-end = { $name }'s chance is now { $chance }%{ $real ->
    [unknown] .
   *[known] , against { $real }% by then in the real game.
    }
review-variation-unlucky = The way the cards fell favoured the move played.
review-retry-same = That is the move that was played.
review-retry-best = Yes, that is the best move found: it wins { $new }% of the time, against { $old }%.
review-retry-better = Better: it wins { $new }% of the time, against { $old }%.
review-retry-worse = Worse: it wins { $new }% of the time, against { $old }%.
review-retry-higher = Better: it wins about as often, and finishes with more.
review-retry-lower = Worse: it wins about as often, and finishes with less.
review-retry-equal = No clear difference: it wins { $new }% of the time, against { $old }%.

# A hint
review-hint-clear = “{ $better }” is best: { $why }. With “{ $worse }”, { $instead }.
review-hint-close = “{ $better }”, narrowly: { $why }. With “{ $worse }”, { $instead }.
review-hint-same = “{ $better }”, or else “{ $worse }”. Either way, { $why }.
review-hint-only = “{ $better }” is your only move.

# The pieces of what follows a move. Each game has its clauses in a file of its own.
review-often = { $often ->
    [nearly-always] nearly always{ " " }
    [usually] usually{ " " }
    [often] often{ " " }
    [sometimes] sometimes{ " " }
    [seldom] seldom{ " " }
   *[always] { "" }
    }
review-about = { $rough ->
    [1] about{ " " }
   *[0] { "" }
    }
review-almost = { $rough ->
    [1] almost{ " " }
   *[0] { "" }
    }
review-odds = { $clause } { $count ->
    [one] 1 time
   *[other] { $count } times
    } in 10
review-both = { $first }, and { $last }
review-instead = { $clause } instead of { $count }
