# The lists
tutorial-title = Tutorial
tutorial-intro = Learn by playing, in about ten minutes. Which game?
tutorial-course = Tutorial · { $game }
tutorial-count = { $done }/{ $all } done
tutorial-lessons = Lessons
tutorial-practice = Practice
tutorial-ticked = ● done

# At the table
tutorial-coach = Coach · { $title } · { $step }/{ $steps }
tutorial-read = Press Enter when you have read this.
tutorial-done = Well done!
tutorial-missed = Not quite. Nothing is lost: let's go back.
tutorial-answer = Score: { $number }
tutorial-go-on = Continue
tutorial-retry = Try again
tutorial-finished-lesson = Lesson complete!
tutorial-finished-puzzle = Puzzle solved!
tutorial-finished-game = You are ready to play with friends.
tutorial-next = Next
tutorial-up-next = Up next is "{ $title }".
tutorial-again = Start again
tutorial-again-detail = Start this again from the beginning.
tutorial-leave = All lessons
tutorial-leave-detail = Back to the list. Finished lessons are remembered.
tutorial-abandon = All lessons
tutorial-abandon-detail = Back to the list. A coached game is not saved.

# Hints
tutorial-hint-go-on = Just press Enter.
tutorial-hint-more = Press i again to be shown the answer.
tutorial-hint-answer = The cursor is on the right answer.
tutorial-hint-move = The cursor is on the right move: Enter plays it.
tutorial-hint-lost = It can no longer work. Play on to see why, or press u to go back.

# The coached game
tutorial-coach-game = Coach · press i for a suggestion
tutorial-coach-warns = Coach · Careful!
tutorial-watching = Watch what happens. The journal (l) keeps it all.
tutorial-sure = Play this move all the same?
tutorial-rethink = Think again
tutorial-insist = Play it anyway
