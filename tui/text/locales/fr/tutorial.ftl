# The lists
tutorial-title = Tutoriel
tutorial-intro = Apprenez en jouant, en dix minutes environ. Quel jeu ?
tutorial-course = { $medium ->
    [spoken] Tutoriel, { $game }
   *[screen] Tutoriel · { $game }
    }
tutorial-count = { $medium ->
    [spoken] { $done } sur { $all } leçons faites
   *[screen] { $done }/{ $all } leçons faites
    }
tutorial-section-core = L'essentiel : dix minutes
tutorial-section-more = Facultatif : autres leçons
tutorial-section-practice = Facultatif : entraînement
tutorial-section-sequels = Facultatif : les suites
tutorial-ticked = { $medium ->
    [spoken] terminé
   *[screen] ● terminé
    }
tutorial-real-game = Jouer une vraie partie
tutorial-real-game-detail = Contre des robots faciles, avec des conseils sur demande.
tutorial-your-name = Quel est votre nom ? Vos parties seront enregistrées sous ce nom.

# At the table
tutorial-coach = { $medium ->
    [spoken] Guide, { $title }, { $step } sur { $steps }
   *[screen] Guide · { $title } · { $step }/{ $steps }
    }
tutorial-read = On continue ?
tutorial-done = Bien joué !
tutorial-missed = Pas tout à fait. Revenons en arrière.
# In letters, since the button has a number of its own.
tutorial-answer = { $number ->
    [9] Neuf
    [10] Dix
    [11] Onze
    [12] Douze
    [13] Treize
    [14] Quatorze
    [15] Quinze
    *[other] { $number }
    }
tutorial-go-on = Continuer
tutorial-retry = Réessayer
tutorial-finished-lesson = Leçon terminée !
tutorial-finished-core = Vous savez l'essentiel !
tutorial-finished-puzzle = Énigme résolue !
tutorial-finished-game = L'analyse explique ce résultat. Ensuite, jouez pour de bon !
tutorial-next = Continuer
tutorial-up-next = À suivre : « { $title } ».
tutorial-again = Recommencer
tutorial-again-detail = Reprendre depuis le début.
tutorial-leave = Leçons
tutorial-leave-detail = Retour à la liste. Les leçons terminées restent cochées.
tutorial-leave-game = Leçons
tutorial-leave-game-detail = Retour à la liste. Cette partie reste enregistrée, avec son guide.

# Hints
tutorial-hint-go-on = Appuyez simplement sur Entrée.
tutorial-hint-more = { $medium ->
    [spoken] Tapez encore conseil pour voir la réponse.
   *[screen] Appuyez encore sur i pour voir la réponse.
    }
tutorial-hint-peek = Regardez d'abord : voici le rideau.
tutorial-hint-answer = { $medium ->
    [spoken] Voici la bonne réponse.
   *[screen] Le curseur est sur la bonne réponse.
    }
tutorial-hint-move = { $medium ->
    [spoken] Voici le bon coup.
   *[screen] Le curseur est sur le bon coup : Entrée le joue.
    }
tutorial-hint-lost = { $medium ->
    [spoken] C'est manqué. Continuez pour voir pourquoi, ou tapez annuler pour revenir en arrière.
   *[screen] C'est manqué. Continuez pour voir pourquoi, ou appuyez sur u pour revenir en arrière.
    }

# The coached game
tutorial-coach-game = { $medium ->
    [spoken] Guide, tapez conseil pour être aidé
   *[screen] Guide · appuyez sur i pour un conseil
    }
tutorial-coach-warns = { $medium ->
    [spoken] Guide, Attention !
   *[screen] Guide · Attention !
    }
tutorial-watching = { $medium ->
    [spoken] Regardez ce qui se passe. Le journal garde tout.
   *[screen] Regardez ce qui se passe. Le journal (l) garde tout.
    }
tutorial-sure = Jouer ce coup malgré tout ?
tutorial-rethink = Réfléchir encore
tutorial-insist = Le jouer quand même
