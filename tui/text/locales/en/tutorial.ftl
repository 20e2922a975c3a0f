# The lists
tutorial-title = Tutorial
tutorial-intro = Learn by playing, in about ten minutes. Which game?
tutorial-course = { $medium ->
    [spoken] Tutorial, { $game }
   *[screen] Tutorial · { $game }
    }
tutorial-count = { $done } of { $all } lessons done
tutorial-section-core = The essentials: ten minutes
tutorial-section-more = Optional: more lessons
tutorial-section-practice = Optional: practice
tutorial-section-sequels = Optional: the sequels
tutorial-ticked = { $medium ->
    [spoken] done
   *[screen] ● done
    }
tutorial-real-game = Play a real game
tutorial-real-game-detail = Against easy bots, with hints if you ask.
tutorial-your-name = What is your name? Your games will be saved under it.

# At the table
tutorial-coach = { $medium ->
    [spoken] Coach, { $title }, { $step } of { $steps }
   *[screen] Coach · { $title } · { $step }/{ $steps }
    }
tutorial-read = Shall we go on?
tutorial-done = Well done!
tutorial-missed = Not quite. Let's go back.
# In letters, since the button has a number of its own.
tutorial-answer = { $number ->
    [9] Nine
    [10] Ten
    [11] Eleven
    [12] Twelve
    [13] Thirteen
    [14] Fourteen
    [15] Fifteen
    *[other] { $number }
    }
tutorial-go-on = Continue
tutorial-retry = Try again
tutorial-finished-lesson = Lesson complete!
tutorial-finished-core = You know the essentials!
tutorial-finished-puzzle = Puzzle solved!
tutorial-finished-game = The review tells you why it went this way. Then play for real!
tutorial-next = Next
tutorial-up-next = Next: "{ $title }".
tutorial-again = Start again
tutorial-again-detail = Start this again from the beginning.
tutorial-leave = Lessons
tutorial-leave-detail = Back to the list. Finished lessons are remembered.
tutorial-leave-game = Lessons
tutorial-leave-game-detail = Back to the list. This game stays among the saved games, with its coach.

# Hints
tutorial-hint-go-on = Just press Enter.
tutorial-hint-more = { $medium ->
    [spoken] Type hint again to be shown the answer.
   *[screen] Press i again to be shown the answer.
    }
tutorial-hint-peek = Peek first: here is the curtain.
tutorial-hint-answer = { $medium ->
    [spoken] Here is the right answer.
   *[screen] The cursor is on the right answer.
    }
tutorial-hint-move = { $medium ->
    [spoken] Here is the right move.
   *[screen] The cursor is on the right move: Enter plays it.
    }
tutorial-hint-lost = { $medium ->
    [spoken] It can no longer work. Play on to see why, or type undo to go back.
   *[screen] It can no longer work. Play on to see why, or press u to go back.
    }

# The coached game
tutorial-coach-game = { $medium ->
    [spoken] Coach, type hint for advice
   *[screen] Coach · press i for advice
    }
tutorial-coach-warns = { $medium ->
    [spoken] Coach, Careful!
   *[screen] Coach · Careful!
    }
tutorial-watching = { $medium ->
    [spoken] Watch what happens. The journal keeps it all.
   *[screen] Watch what happens. The journal (l) keeps it all.
    }
tutorial-sure = Play this move all the same?
tutorial-rethink = Think again
tutorial-insist = Play it anyway
