# The lists
tutorial-title = Tutoriel
tutorial-intro = Apprenez en jouant, en dix minutes environ. Quel jeu ?
tutorial-course = Tutoriel · { $game }
tutorial-count = { $done } sur { $all }
tutorial-lessons = Leçons
tutorial-practice = Entraînement
tutorial-ticked = ● terminé

# At the table
tutorial-coach = Guide · { $title } · { $step }/{ $steps }
tutorial-read = Appuyez sur Entrée quand vous avez lu.
tutorial-done = Bien joué !
tutorial-missed = Pas tout à fait. Rien n'est perdu : revenons en arrière.
tutorial-answer = Score : { $number }
tutorial-go-on = Continuer
tutorial-retry = Réessayer
tutorial-finished-lesson = Leçon terminée !
tutorial-finished-puzzle = Énigme résolue !
tutorial-finished-game = Il ne reste plus qu'à jouer entre amis.
tutorial-next = Suite
tutorial-up-next = À suivre, « { $title } ».
tutorial-again = Recommencer
tutorial-again-detail = Reprendre depuis le début.
tutorial-leave = Toutes les leçons
tutorial-leave-detail = Retour à la liste. Les leçons terminées restent cochées.
tutorial-abandon = Toutes les leçons
tutorial-abandon-detail = Retour à la liste. Une partie guidée n'est pas enregistrée.

# Hints
tutorial-hint-go-on = Appuyez simplement sur Entrée.
tutorial-hint-more = Appuyez encore sur i pour voir la réponse.
tutorial-hint-answer = Le curseur est sur la bonne réponse.
tutorial-hint-move = Le curseur est sur le bon coup : Entrée le joue.
tutorial-hint-lost = C'est manqué. Continuez pour voir pourquoi, ou revenez en arrière avec u.

# The coached game
tutorial-coach-game = Guide · appuyez sur i pour un conseil
tutorial-coach-warns = Guide · Attention !
tutorial-watching = Regardez ce qui se passe. Le journal (l) garde tout.
tutorial-sure = Jouer ce coup malgré tout ?
tutorial-rethink = Réfléchir encore
tutorial-insist = Le jouer quand même
