review-help = Reviews a game that is over: each player's chance of winning, the turning points, and a grade for each decision, judged on what its player could know.
review-option-json = Print every grade and every chance, as JSON.
review-unfinished = This game is still being played, and a review would show its secrets. Finish it, or have the table stop it.

# The chart
review-title = { $medium ->
    [spoken] { $game }, Review
   *[screen] { $game } · Review
    }
review-chart = Chance of winning, move by move, with every card known
review-working = { $medium ->
    [spoken] Working through the game…
   *[screen] Working through the game… You can already look round.
    }
review-ask = What would you like to see?
review-not-yet = Not worked out yet.
review-close-button = Close
review-then = { $first }, then { $last },
review-won = won. { $why }
review-lost = lost. { $why }
review-ahead = had the best chances. { $why }
review-behind = did not have the best chances. { $why }
review-up-play = Good decisions did most, above all in { $when }.
review-up-bluffs = Bluffing did most, above all in { $when }.
review-up-luck = The cards fell kindly, above all in { $when }.
review-up-gifts = Rivals' mistakes did most, above all { $other }'s in { $when }.
review-down-play = Outplayed, above all by { $other } in { $when }.
review-down-bluffs = Bluffs did the damage, above all { $other }'s in { $when }.
review-down-luck = The cards fell badly, above all in { $when }.
review-down-mistakes = Weaker moves cost most, the worst in { $when }.

# Its tours
review-tour-turns = Turning points
review-tour-turns-detail = { $medium ->
    [spoken] The three moments at which the chances moved most.
   *[screen] The three moments at which the chances moved most, marked ▲ on the chart.
    }
review-tour-turns-none = No decision was made in this game.
review-tour-turns-title = { $medium ->
    [spoken] Turning point { $number } of { $count }, { $when }
   *[screen] Turning point { $number } of { $count } · { $when }
    }
review-tour-bluff = Best bluff
review-tour-bluff-detail = The bluff that earned most.
review-tour-bluff-none = No bluff came off in this game.
review-tour-bluff-title = { $medium ->
    [spoken] The best bluff, { $when }
   *[screen] The best bluff · { $when }
    }
review-tour-mistakes = Mistakes ({ $count })
review-tour-mistakes-detail = Each with the better move, and why. You can try any again against bots, in a copy that counts for nothing.
review-tour-mistakes-none = Every decision was sound.
review-tour-mistakes-title = { $medium ->
    [spoken] Mistake { $number } of { $count }, { $when }
   *[screen] Mistake { $number } of { $count } · { $when }
    }
review-tour-decisions = All moves
review-tour-decisions-detail = Every decision, graded on what its player could know, with what was hidden now on show.
review-tour-decisions-none = No decision was made in this game.
review-tour-decisions-title = { $medium ->
    [spoken] Decision { $number } of { $count }, { $when }
   *[screen] Decision { $number } of { $count } · { $when }
    }
review-do-next = Next
review-do-previous = Previous
review-do-chart = { $medium ->
    [spoken] Back to the summary
   *[screen] Back to the chart
    }
review-do-again = Try again from here

# A swing, and its cause
review-swing = { $name }'s chance of winning goes from { $before }% to { $after }%.
review-cause-mistake = { $name } had a better move.
review-cause-fooled = { $name }'s move was sound: it met { $bluffer }'s bluff.
review-cause-bluff = { $bluffer }'s bluff came off.
review-cause-luck = That was the luck of the draw.
review-cause-move = { $name }'s decision paid off.
review-cause-hidden = { $name }'s move was sound: the hidden cards were against it.
review-cause-aside = { $name }'s move was sound, and mattered more to the others.

# A decision
review-sound = { $name } chose “{ $played }”: sound.
review-inaccuracy = { $name } chose “{ $played }”: an inaccuracy. Better was “{ $better }”.
review-mistake = { $name } chose “{ $played }”: a mistake. Better was “{ $better }”.
review-blunder = { $name } chose “{ $played }”: a blunder. Better was “{ $better }”.
review-best = On what this player could know, no other move was found to be better.
review-close = On what this player could know, no other move was clearly better.
review-chances = With “{ $move }”, the chance of winning is { $better }% instead of { $worse }%.
review-hint = “{ $better }” is better than “{ $worse }”.
review-hint-close = “{ $better }” looks best, but “{ $worse }” is about as good.
review-hint-only = “{ $better }” is your only move.

# What the better move leads to. Oriflamme looks to the end of the next round, and Drapeau Noir to the end of the turn.
review-oriflamme-wasted = { $gap ->
    [one] The other move leaves { $gap } more point on the cards when the game ends, where it is lost.
   *[other] The other move leaves { $gap } more points on the cards when the game ends, where they are lost.
    }
review-oriflamme-influence = { $next ->
    [6] It brings about { $gap } more Influence by the end of the game.
    [7] It brings about { $gap } more Influence by the end of the game.
   *[other] It brings about { $gap } more Influence by the end of round { $next }.
    }
review-oriflamme-rival = It leaves { $name } with about { $gap } less Influence.
review-oriflamme-points = It keeps more points growing on the family's cards: about { $gap } more.
review-oriflamme-casualty = The family loses fewer cards from the Line: { $gap } fewer, on average.
review-oriflamme-kill = { $name } loses more cards from the Line: { $gap } more, on average.
review-drapeau-wins = It wins the game this turn { $better }% of the time, against { $worse }%.
review-drapeau-rival-wins = { $name } then wins the game this turn { $better }% of the time, against { $worse }%.
review-drapeau-gains = It adds a part to the best treasure { $better }% of the time, against { $worse }%.
review-drapeau-loses = It loses a part of the best treasure { $better }% of the time, against { $worse }%.
review-drapeau-rival-gains = { $name } then gains a useful part { $better }% of the time, against { $worse }%.
review-drapeau-rival-loses = { $name } then loses a useful part { $better }% of the time, against { $worse }%.
review-drapeau-treasures = It leaves more Treasure cards in the hold: { $gap } more, on average.
review-drapeau-permanents = It leaves more permanents on the ship: { $gap } more, on average.
review-drapeau-cards = It leaves more cards in hand: { $gap } more, on average.
review-drapeau-values = It keeps a stronger hand, by about { $gap } in all.
