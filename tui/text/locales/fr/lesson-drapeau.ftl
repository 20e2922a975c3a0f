lesson-drapeau-about = Des pirates s'arrachent les morceaux d'un trésor, à coups de fouilles, de duels et d'abordages. Il est permis de mentir.

lesson-drapeau-hold-title = Le trésor
lesson-drapeau-hold-about = Le but du jeu, votre cale, et votre première pioche.
lesson-drapeau-hold-goal = Bienvenue à bord, Léa ! Pour gagner, réunissez les { $parts } morceaux d'un trésor. Votre cale secrète a { $collected } morceaux d'Or aztèque.
lesson-drapeau-hold-dig = À son tour, on pioche, puis on agit. Piochez une carte Trésor.
lesson-drapeau-hold-adventure = Ce sont des cartes Aventure, pour la prochaine leçon. Votre cale n'a pas changé.
lesson-drapeau-hold-limit = De l'or ! Mais une cale ne tient que { $hold_limit } cartes. Jetez-en une.
lesson-drapeau-hold-gold = C'était de l'or : il ne vous en reste que { $collected } morceaux. Jetez un morceau d'un autre trésor.
lesson-drapeau-hold-island = Elle s'échoue sur l'île, où chacun peut choisir une carte au lieu de piocher.

lesson-drapeau-cards-title = Votre pirate et vos cartes
lesson-drapeau-cards-about = Découvrez votre pirate, et armez votre navire.
lesson-drapeau-cards-pirate = { $medium ->
    [spoken] Votre pirate a une attaque, une défense et un pouvoir. Tapez navire et un nom pour lire un pirate.
   *[screen] Votre pirate a une attaque, une défense et un pouvoir. Tab permet de tout lire.
    }
lesson-drapeau-cards-lay = Chaque carte Aventure a une valeur au combat. Une spéciale sert aussi une fois ; une permanente reste. Posez vos Canons.
lesson-drapeau-cards-passed = Passer est permis, mais des Canons gardés en main n'ajoutent rien à votre attaque.
lesson-drapeau-cards-fight = Ce combat consomme votre unique action. Armez d'abord votre navire.
lesson-drapeau-cards-laid = Votre attaque passe à { $strength }.

lesson-drapeau-duel-title = Le duel
lesson-drapeau-duel-about = Démasquez un mensonge.
lesson-drapeau-duel-commit = En duel, chacun cache une carte, et vous gagnez en devinant la plus forte. Elles vont de { $lowest } à { $highest }, mais un Perroquet inverse l'ordre. Laquelle jouer ?
lesson-drapeau-duel-middling = Tom prétend battre votre { $own_card }. Peut-être, ou peut-être pas : avec une carte moyenne, c'est pile ou face.
lesson-drapeau-duel-call = Tom a le droit de mentir. Fiez-vous à votre carte : bien peu la battent.
lesson-drapeau-duel-fooled = Peu de cartes battent un { $own_card } : il mentait, avec un { $rival_card }. Vous avez mal deviné : il gagne, même si votre carte était la plus forte.
lesson-drapeau-duel-called = Le bon pari l'emporte, pas la carte la plus forte. Le vainqueur prend une carte Trésor au hasard.

lesson-drapeau-boarding-title = L'abordage
lesson-drapeau-boarding-about = Prenez un navire de force, et choisissez votre butin.
lesson-drapeau-boarding-commit = Un abordage se gagne par la force. Les autres peuvent s'allier, pour une part du butin ; Zoé s'abstient. À { $attack } contre { $defence }, engagez votre meilleure carte.
lesson-drapeau-boarding-another = Une carte ne coûte rien tant qu'elle est cachée. Ajoutez l'autre, ou non.
lesson-drapeau-boarding-unarmed = Seul votre Second peut rattraper Tom. Engagez-le : il ne coûte rien tant qu'il est caché.
lesson-drapeau-boarding-fight = Le camp mené retourne une carte, ou perd.
lesson-drapeau-boarding-beaten = Vous perdez { $attack } à { $defence }, et c'est votre navire qui est pillé. Retournez votre Second.
lesson-drapeau-boarding-loot = Victoire ! Ici, le butin se choisit : trouvez l'or de Tom.
lesson-drapeau-boarding-missed = Le butin est d'une seule carte, et Tom a toujours l'or.
lesson-drapeau-boarding-looted = { $collected } morceaux sur { $parts } !

lesson-drapeau-flag-title = Le Drapeau noir
lesson-drapeau-flag-about = Le jeton qu'il faut pour gagner.
lesson-drapeau-flag-hand-on = Pour gagner, il faut aussi avoir le Drapeau noir, ou battre qui le détient. Il est à votre mât : passez, et suivez-le.
lesson-drapeau-flag-directions = Tom joue après vous, mais le drapeau part dans l'autre sens, chez Zoé, jusqu'à la fin de son tour.
lesson-drapeau-flag-end = Plus tard, le drapeau est revenu, et votre trésor est complet. Finissez votre tour.
lesson-drapeau-flag-fight = Ce combat met votre or en danger, pour rien. Passez, et c'est gagné.
lesson-drapeau-flag-won = Un trésor et le drapeau : gagné !

lesson-drapeau-final-duel-title = Le duel final
lesson-drapeau-final-duel-about = Gagnez sans le drapeau.
lesson-drapeau-final-duel-call = Trésor complet, mais pas de drapeau : votre tour finit par un duel contre qui le détient. Vous avez un { $own_card } : devinez juste, et c'est gagné.
lesson-drapeau-final-duel-lost = Cette fois, c'était vrai : elle avait un { $rival_card }. Un duel final perdu vous coûte un morceau, et la partie continue.
lesson-drapeau-final-duel-won = Gagné ! Sinon, elle vous prenait un morceau.

lesson-drapeau-curtain-title = Partager l'écran
lesson-drapeau-curtain-about = Gardez vos secrets entre amis, et fuyez un abordage.
lesson-drapeau-curtain-peek = { $medium ->
    [spoken] Entre amis, la table est publique et vos cartes sont cachées. Tom vous aborde : regardez votre main (tapez regarder, choisissez Léa, puis tapez son nom). Si elle est faible, fuyez.
   *[screen] Entre amis, la table est publique et vos cartes sont cachées. Tom vous aborde : regardez votre main (p, Léa, puis Espace). Si elle est faible, fuyez.
    }
lesson-drapeau-curtain-blind = { $medium ->
    [spoken] Vous avez choisi sans connaître vos cartes. Regardez-les d'abord : tapez regarder, choisissez Léa, puis tapez son nom.
   *[screen] Vous avez choisi sans connaître vos cartes. Regardez-les d'abord : appuyez sur p, choisissez Léa, puis Espace.
    }
lesson-drapeau-curtain-weak = Votre seule carte est faible, et Tom en a plusieurs. S'il gagne, il choisira votre or. Fuyez.
lesson-drapeau-curtain-throw = Fuir coûte un morceau. Gardez votre or.
lesson-drapeau-curtain-gold = Vous voilà en fuite, mais vous avez jeté de l'or. La perle aurait suffi.
lesson-drapeau-curtain-ready = { $medium ->
    [spoken] Si quelqu'un regarde, cacher baisse le rideau. En partie, tapez règles pour les relire.
   *[screen] Si quelqu'un regarde, h baisse le rideau. En partie, ? ouvre les règles.
    }

lesson-drapeau-draws-title = L'île et les autres pioches
lesson-drapeau-draws-about = Choisissez où piocher.
lesson-drapeau-draws-search = Vous pouvez piocher des cartes Aventure, une carte Trésor, ou fouiller l'île. Sur l'île, vous voyez tout en secret, et prenez la carte qui vous plaît. Cherchez-y de l'or.
lesson-drapeau-draws-blind = Dans une pioche, on prend à l'aveugle, et il n'y avait pas d'or. Sur l'île, vous choisissez.
lesson-drapeau-draws-take = Voici tout ce qui s'est échoué. Prenez ce qu'il vous faut.
lesson-drapeau-draws-other = L'or reste sur l'île, où un rival pourra le trouver.
lesson-drapeau-draws-found = { $collected } morceaux ! Vos rivaux vous ont vu fouiller, mais ne savent pas ce que vous avez pris.
lesson-drapeau-draws-arm = Vous aviez { $starting_hand } cartes Aventure au départ, et votre main est vide : vous êtes une proie facile. Piochez-en { $best_drawn }.
lesson-drapeau-draws-unarmed = On ne pioche qu'une fois par tour, et votre main est toujours vide.
lesson-drapeau-draws-armed = Vous pouvez de nouveau vous battre. Cette pioche n'est permise qu'avec moins de { $full_hand } cartes en main.

lesson-drapeau-specials-title = Les spéciales
lesson-drapeau-specials-about = Obtenez un morceau sans combattre.
lesson-drapeau-specials-barter = Une spéciale se joue pour son effet, ou se garde pour sa valeur au combat. Tom a de l'or : jouez le Troc contre lui.
lesson-drapeau-specials-zoe = Zoé n'a pas d'or, et votre Troc est perdu.
lesson-drapeau-specials-kept = C'était votre unique action, et le Troc est resté en main.
lesson-drapeau-specials-swap = Vous voyez sa cale. Prenez l'or.
lesson-drapeau-specials-give = Donnez-lui maintenant ce qui ne vous sert pas.
lesson-drapeau-specials-poor = Mauvaise affaire : vous n'avez pas plus d'or qu'avant.
lesson-drapeau-specials-swapped = { $medium ->
    [spoken] { $collected } morceaux, sans combattre. En partie, le mémo rappelle où vous avez vu chaque morceau.
   *[screen] { $collected } morceaux, sans combattre. En partie, le mémo (m) rappelle où vous avez vu chaque morceau.
    }

lesson-drapeau-defence-title = Se défendre en duel
lesson-drapeau-defence-about = Trompez l'attaquant.
lesson-drapeau-defence-defend = Tom vous défie. Il aime cacher une carte forte, et parier que la vôtre est plus faible, quoi que vous annonciez. Lisez vos cartes, et faites-le se tromper.
lesson-drapeau-defence-expected = Votre { $own_card } était plus faible que son { $rival_card }, comme il l'avait parié, et il vous prend de l'or. L'une de vos cartes change la donne.
lesson-drapeau-defence-surprised = Le Perroquet inverse l'ordre : votre { $own_card } passe pour plus fort que son { $rival_card }. Pensez-y quand vous attaquez : aucun pari n'est certain.

lesson-drapeau-allies-title = Les alliances
lesson-drapeau-allies-about = Rejoignez un abordage, et partagez le butin.
lesson-drapeau-allies-rally = Tom aborde Zoé. Un allié apporte une carte, et partage le butin ; mais vaincu, il perd un morceau. Prenez parti, et repartez avec un butin.
lesson-drapeau-allies-help = Votre Mercenaire excelle en renfort. Faites gagner votre camp, puis prenez votre part.
lesson-drapeau-allies-out = Rester à l'écart est sans risque, et sage avec une main faible. Mais votre Mercenaire est fait pour cela.
lesson-drapeau-allies-modest = Votre camp a gagné, et vous n'avez rien pris ! Servez-vous.
lesson-drapeau-allies-loser = Votre camp a perdu, et un morceau de votre or est tombé à la mer. Engagez votre Mercenaire, et retournez-le.
lesson-drapeau-allies-shared = Un allié se sert après le capitaine : une permanente de son choix, ou une carte Trésor au hasard.

lesson-drapeau-island-title = Énigme : donnant, donnant
lesson-drapeau-island-about = Gagnez ce tour-ci. Vous n'avez que de l'or à offrir.
lesson-drapeau-island-task = Vous avez le drapeau, et votre dernier morceau d'or est dans la cale de Tom. Il n'y en a pas sur l'île. Gagnez ce tour-ci, sans rien laisser au hasard.
lesson-drapeau-island-hint = Le Troc prend une carte, mais il faut en rendre une. Où en trouver une de trop ?
lesson-drapeau-island-short = Sans carte de trop, le Troc ne pouvait pas vous rapporter plus d'or.
lesson-drapeau-island-duel = Un duel rapporte au mieux une carte au hasard, et ce n'était pas l'or.
lesson-drapeau-island-fled = Tom a fui en jetant une autre carte à la mer, et il garde l'or.
lesson-drapeau-island-missed = Votre tour est fini, et votre trésor n'est pas complet.
lesson-drapeau-island-solved = Une perle sans valeur, ramassée sur l'île, a payé l'or.

lesson-drapeau-fog-title = Énigme : sans issue
lesson-drapeau-fog-about = Gagnez ce tour-ci. Le morceau qui vous manque est dans une cale pleine.
lesson-drapeau-fog-task = Vous avez le drapeau, et votre dernier morceau d'or est dans la cale de Tom. Vos rivaux n'ont aucune carte en main. Gagnez ce tour-ci, sans rien laisser au hasard.
lesson-drapeau-fog-hint = Un abordage permet de choisir son butin. Comment empêcher Tom de fuir ?
lesson-drapeau-fog-duel = Un duel rapporte au mieux une carte au hasard, et ce n'était pas l'or.
lesson-drapeau-fog-fled = Tom a fui en jetant une autre carte à la mer, et il garde l'or.
lesson-drapeau-fog-close = Bonne idée ! Mais il faut gagner le combat, prendre l'or, et en garder tous les morceaux.
lesson-drapeau-fog-missed = Votre tour est fini, et l'or est toujours dans la cale de Tom.
lesson-drapeau-fog-solved = Dans la brume, Tom n'a pas pu fuir, et vous l'emportez { $attack } à { $defence }.

lesson-drapeau-cutlass-title = Énigme : à coup sûr
lesson-drapeau-cutlass-about = Gagnez ce tour-ci. Quoi que fasse Tom, il perd.
lesson-drapeau-cutlass-task = Vous êtes Barbe-Noire, avec le drapeau. La seule carte Trésor de Tom est votre dernier morceau d'or, et sa main est vide. Gagnez ce tour-ci, sans rien laisser au hasard.
lesson-drapeau-cutlass-hint = { $medium ->
    [spoken] Lisez la permanente de Tom, et le pouvoir de votre pirate. Que devrait-il jeter pour fuir ?
   *[screen] Lisez la permanente de Tom, et le pouvoir de votre pirate, avec Tab. Que devrait-il jeter pour fuir ?
    }
lesson-drapeau-cutlass-blocked = Le Gri-gri de Tom a annulé votre spéciale, et votre action est perdue.
lesson-drapeau-cutlass-duel = Chacun a pioché une carte pour le duel, et c'est l'égalité. Un duel laisse toujours sa part au hasard.
lesson-drapeau-cutlass-close = Bonne idée ! Mais il faut garder tous les morceaux d'or.
lesson-drapeau-cutlass-missed = Votre tour est fini, et l'or est toujours dans la cale de Tom.
lesson-drapeau-cutlass-solved = Pour fuir, Tom a dû jeter l'or à la mer, et Barbe-Noire l'a repêché. En combattant, il se le serait fait piller.

lesson-drapeau-coached-title = Une partie guidée
lesson-drapeau-coached-about = Une partie entière contre des robots faciles, sans enjeu. Le guide ne voit que ce que vous voyez, signale les pièges et explique ses conseils. Vous pourrez ensuite analyser la partie.
