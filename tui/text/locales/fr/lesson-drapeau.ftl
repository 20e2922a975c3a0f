lesson-drapeau-about = Des pirates s'arrachent les morceaux d'un trésor, à coups de fouilles, de duels et d'abordages. Il est permis de mentir.

lesson-drapeau-hold-title = Le trésor et la cale
lesson-drapeau-hold-about = Le but, et votre première pioche.
lesson-drapeau-hold-goal = Bienvenue à bord ! Vous jouez Léa. Pour gagner, réunissez les { $parts } morceaux d'un trésor dans votre cale secrète, puis battez le Drapeau noir, ou détenez-le. Vous avez déjà { $collected } morceaux de l'Or aztèque.
lesson-drapeau-hold-dig = Un tour, c'est une pioche, puis une action. Piochez une carte Trésor.
lesson-drapeau-hold-adventure = Ce sont des cartes Aventure : utiles pour se battre, mais votre cale n'a pas changé.
lesson-drapeau-hold-limit = Encore de l'or ! Mais une cale ne contient que { $hold_limit } cartes : il faut en jeter une à la mer.
lesson-drapeau-hold-gold = C'était de l'or, et vous retombez à { $collected } morceaux. Jetez plutôt un morceau d'un autre trésor.
lesson-drapeau-hold-island = { $collected } morceaux sur { $parts }. Ce qui tombe à la mer n'est pas perdu : tout s'échoue sur l'île, face cachée.

lesson-drapeau-draws-title = L'île et les autres pioches
lesson-drapeau-draws-about = Choisissez où piocher.
lesson-drapeau-draws-search = On pioche au choix : Aventure, Trésor ou île. Sur l'île, vous voyez toutes les cartes, en secret, et prenez celle qui vous plaît. Fouillez-la pour trouver de l'or.
lesson-drapeau-draws-blind = Une pioche se tire à l'aveugle, et ne vous a pas donné d'or. Sur l'île, vous choisissez.
lesson-drapeau-draws-take = Voici tout ce qui s'y est échoué. Prenez ce qu'il vous faut.
lesson-drapeau-draws-other = L'or est resté sur l'île, où un rival peut le trouver.
lesson-drapeau-draws-found = { $collected } morceaux ! Vos rivaux vous ont vu fouiller, sans savoir ce que vous avez pris.
lesson-drapeau-draws-arm = Vous aviez { $starting_hand } cartes Aventure au départ, et votre main est vide : vous voilà une proie facile. Piochez-en { $best_drawn }.
lesson-drapeau-draws-unarmed = On ne pioche qu'une fois par tour, et votre main est toujours vide.
lesson-drapeau-draws-armed = Chacune a une valeur, pour les combats. Cette pioche n'est permise qu'avec moins de { $full_hand } cartes en main.

lesson-drapeau-cards-title = Pirates, permanentes et spéciales
lesson-drapeau-cards-about = Armez votre navire, et jouez un mauvais tour.
lesson-drapeau-cards-pirate = Chaque pirate a une valeur de combat, et presque tous un pouvoir. Vous êtes Barbe-Noire, avec { $combat }. À tout moment, Tab permet de lire un navire ou une carte.
lesson-drapeau-cards-lay = Après la pioche vient une seule action. Une permanente, marquée =, reste sur votre navire et ajoute son pouvoir aux vôtres. Posez vos Canons.
lesson-drapeau-cards-passed = Passer est permis, mais des Canons gardés en main n'ajoutent rien à votre combat.
lesson-drapeau-cards-fight = Voilà un combat lancé, et votre action dépensée. Armez d'abord votre navire.
lesson-drapeau-cards-laid = Votre combat passe à { $combat }. Un navire porte au plus { $permanent_limit } permanentes. Les cartes d'équipage, comme le Canonnier, n'ont que leur valeur.
lesson-drapeau-cards-special = Une spéciale, marquée !, produit son effet puis est défaussée. Tom a de l'or : jouez le Troc sur lui.
lesson-drapeau-cards-zoe = Zoé n'a pas d'or, et votre Troc est dépensé.
lesson-drapeau-cards-kept = C'était votre seule action, et le Troc est resté dans votre main.
lesson-drapeau-cards-swap = Vous voyez sa cale. Prenez l'or, et donnez-lui ce qui ne vous sert pas.
lesson-drapeau-cards-poor = Mauvaise affaire : vous n'avez pas plus d'or qu'avant.
lesson-drapeau-cards-swapped = { $collected } morceaux, sans combattre. Chaque spéciale dit ce qu'elle fait quand le curseur est dessus.

lesson-drapeau-duel-title = Le duel
lesson-drapeau-duel-about = Démasquez un menteur, puis mentez à votre tour.
lesson-drapeau-duel-challenge = Le vainqueur d'un duel prend au perdant une carte Trésor au hasard. Tom n'en a qu'une, et c'est de l'or. Défiez-le.
lesson-drapeau-duel-elsewhere = Votre action est dépensée, et Tom garde son or. Choisissez Duel, puis Tom.
lesson-drapeau-duel-commit = Chacun engage une carte cachée. Pour gagner, il faudra deviner si la sienne est plus forte ou plus faible que la vôtre. Les valeurs vont de { $lowest } à { $highest } : quelle carte vous facilite la tâche ?
lesson-drapeau-duel-middling = Tom affirme que sa carte bat votre { $committed }. Peut-être, peut-être pas : avec une carte moyenne, vous ne pouvez que deviner.
lesson-drapeau-duel-call = Le défenseur fait une annonce, et peut mentir. Tom affirme que sa carte est plus forte que votre { $committed }. Vrai ou faux ?
lesson-drapeau-duel-fooled = Aucune carte ne bat un { $highest } : il mentait, avec un { $rival_card }. Vous vous trompez, et il prend votre or, même si votre carte était la plus forte.
lesson-drapeau-duel-called = Son or est à vous. C'est la bonne réponse qui gagne, pas la plus forte carte : un { $lowest } sert donc autant qu'un { $highest }. À valeurs égales, rien ne se passe.
lesson-drapeau-duel-defend = Cette fois, Tom vous attaque. Il aime engager une carte assez forte, et parier que la vôtre est plus faible, quoi que vous annonciez. Surprenez-le.
lesson-drapeau-duel-expected = Votre { $own_card } était plus faible que son { $rival_card }, comme il le prévoyait, et il vous prend de l'or.
lesson-drapeau-duel-surprised = Avec un { $rival_card }, il ne s'attendait pas à plus fort. En défense aussi, les cartes très fortes ou très faibles sont les meilleures : elles déjouent les calculs de l'attaquant.

lesson-drapeau-boarding-title = L'abordage
lesson-drapeau-boarding-about = Prenez un navire de force, et choisissez votre butin.
lesson-drapeau-boarding-board = L'abordage est une épreuve de force, dont le vainqueur choisit son butin. Tom a de l'or dans sa cale. Abordez-le.
lesson-drapeau-boarding-elsewhere = Votre action est dépensée, et la cale de Tom vous échappe. Choisissez l'abordage, puis Tom.
lesson-drapeau-boarding-sides = Tom n'a pas fui, et Zoé l'a rejoint, avec son bonus d'alliée. Chaque camp additionne ses valeurs de combat : { $attack } contre { $defence }. Il vous faut des cartes.
lesson-drapeau-boarding-fight = Un capitaine engage jusqu'à { $captain_cards } cartes cachées, un allié { $ally_cards }. Puis le camp mené retourne une carte pour ajouter sa valeur, ou renonce. L'attaque gagne à égalité. Remportez ce combat.
lesson-drapeau-boarding-beaten = Défaite, { $attack } à { $defence }, et c'est votre navire qui est pillé. Engagez vos meilleures cartes, et retournez-les tant que votre camp est mené.
lesson-drapeau-boarding-loot = Victoire, { $attack } à { $defence } ! Vous pouvez prendre une permanente au capitaine vaincu, ou choisir dans sa cale. Prenez l'or.
lesson-drapeau-boarding-missed = Le butin se limite à une carte, et l'or reste chez Tom.
lesson-drapeau-boarding-looted = { $collected } morceaux. Les cartes retournées sont défaussées ; les autres reviennent en main, sans être montrées.

lesson-drapeau-allies-title = Fuite et alliances
lesson-drapeau-allies-about = Fuyez un combat perdu, ralliez un combat gagné.
lesson-drapeau-allies-flee = Tom vous aborde, à { $attack } contre { $defence }, et votre main est faible. Le défenseur peut fuir en jetant à la mer la carte Trésor de son choix. Sauvez votre or.
lesson-drapeau-allies-gold = Vous voilà loin, mais vous avez jeté de l'or. La perle aurait suffi.
lesson-drapeau-allies-beaten = Défaite, { $attack } à { $defence } : Tom a fouillé votre cale et choisi votre or.
lesson-drapeau-allies-fled = Il ne vous en coûte qu'une perle. Attention : certains pouvoirs empêchent de fuir.
lesson-drapeau-allies-rally = Tom aborde Zoé, à { $attack } contre { $defence }. Chaque autre pirate peut rallier un camp, et les alliés vainqueurs ont leur part du butin. Ne repartez pas les mains vides.
lesson-drapeau-allies-out = Rester à l'écart est sans risque, mais ne rapporte rien.
lesson-drapeau-allies-loser = Votre camp perd, { $defence } à { $attack }. Seul le capitaine est pillé, mais vous ne gagnez rien.
lesson-drapeau-allies-modest = Votre camp a gagné, et vous n'avez rien pris ! Servez-vous.
lesson-drapeau-allies-shared = Un allié se sert après le capitaine : une permanente de son choix, ou une carte Trésor au hasard.

lesson-drapeau-flag-title = Le Drapeau noir
lesson-drapeau-flag-about = Qui le détient gagne sans combattre.
lesson-drapeau-flag-hand-on = Vous détenez le Drapeau noir (◆), mais seulement jusqu'à la fin de votre tour. Passez, et regardez où il va.
lesson-drapeau-flag-delayed = Le drapeau ne bouge qu'à la fin de votre tour, et ce combat passerait avant. Passez, tout simplement.
lesson-drapeau-flag-directions = Le tour descend la liste (à gauche, à table) : à Tom. Le drapeau la remonte (à droite), et repart du bas : Zoé le garde jusqu'à la fin de son tour.
lesson-drapeau-flag-seize = Votre trésor est complet ! On le vérifie après votre action : si vous détenez alors le drapeau, vous gagnez aussitôt. Il est chez Zoé, mais regardez votre main.
lesson-drapeau-flag-final = Sans le drapeau, il faut battre qui le détient en duel final, au risque de perdre. La Mutinerie vous le donnerait.
lesson-drapeau-flag-fight = Ce combat met votre or en danger, et ne vous donnera pas le drapeau. La Mutinerie, si.
lesson-drapeau-flag-won = Un trésor complet et le drapeau : c'est gagné ! Sans Mutinerie, tâchez de compléter votre trésor pendant un tour où le drapeau est à vous.

lesson-drapeau-final-duel-title = Le duel final
lesson-drapeau-final-duel-about = Perdez-le, puis gagnez-le.
lesson-drapeau-final-duel-show = Un trésor complet, mais Zoé détient le drapeau. Après votre action, vous montrerez votre or et l'affronterez en duel final. Passez.
lesson-drapeau-final-duel-ordinary = Ce n'est qu'un combat ordinaire, qui met votre or en danger. Le duel final vient tout seul, après votre action.
lesson-drapeau-final-duel-try = Gagnez ce duel, et la partie est à vous. Hélas, vous n'avez que des cartes moyennes. Tentez votre chance.
lesson-drapeau-final-duel-lost = { $own_card } contre { $rival_card } : aucune réponse ne pouvait vous sauver, car l'égalité fait perdre le duel final. Zoé prend un morceau au hasard, et la partie continue.
lesson-drapeau-final-duel-revenge = Quelques tours plus tard, votre trésor est de nouveau complet, et vous avez gardé une bonne carte pour le duel. Gagnez la partie !
lesson-drapeau-final-duel-middling = Encore une carte moyenne, encore une égalité. Avec un { $lowest }, vous sauriez que la sienne ne peut pas être plus faible.
lesson-drapeau-final-duel-fooled = Aucune carte n'est plus faible que votre { $own_card } : elle mentait, avec un { $rival_card }.
lesson-drapeau-final-duel-won = Rien n'est plus faible que votre { $own_card } : elle mentait forcément. L'Or aztèque est à vous, et la partie aussi !

lesson-drapeau-curtain-title = Partager l'écran
lesson-drapeau-curtain-about = Gardez vos secrets entre amis.
lesson-drapeau-curtain-lift = Entre amis, mains et cales restent derrière un rideau, et les autres détournent les yeux. Levez-le avec Espace, puis piochez une carte Trésor.
lesson-drapeau-curtain-adventure = Le rideau est bien levé, mais ce sont des cartes Aventure : votre cale n'a pas changé.
lesson-drapeau-curtain-hide = Si quelqu'un regarde, h baisse aussitôt le rideau. Finissez votre tour : passez.
lesson-drapeau-curtain-fight = Dans un combat, chaque pirate choisit ses cartes derrière le rideau, en une fois. Pour l'instant, passez.
lesson-drapeau-curtain-ready = Vos cartes sont de nouveau cachées. Vous en savez assez pour jouer ! En partie, p permet à chacun de revoir ses cartes, m rappelle où vous avez vu chaque morceau, et ? ouvre les règles.

lesson-drapeau-island-title = Énigme : l'île
lesson-drapeau-island-about = Gagnez ce tour-ci. Plusieurs chemins mènent à l'or, un seul à la victoire.
lesson-drapeau-island-task = Votre dernier morceau d'or est sur l'île. Tom détient le drapeau, et gagne à égalité. Remportez la partie ce tour-ci, sans rien laisser au hasard.
lesson-drapeau-island-hint = Vous n'avez qu'une action, et il vous la faut pour le drapeau. Comment atteindre l'île autrement ?
lesson-drapeau-island-short = Vous avez pris le drapeau, mais votre trésor n'était pas complet.
lesson-drapeau-island-duel = Votre trésor était complet, mais Tom avait toujours le drapeau, et il a gagné le duel final.
lesson-drapeau-island-missed = Votre tour est fini, et votre trésor n'est pas complet. Il vous faut à la fois l'or et le drapeau.
lesson-drapeau-island-solved = La pioche a rapporté l'or, ce qui laissait votre action libre pour la Mutinerie.

lesson-drapeau-fog-title = Énigme : sans issue
lesson-drapeau-fog-about = Gagnez ce tour-ci. Le morceau qui vous manque est dans une cale pleine.
lesson-drapeau-fog-task = Vous détenez le drapeau, et votre dernier morceau d'or est dans la cale de Tom. Vos rivaux n'ont plus de cartes en main. Gagnez ce tour-ci, sans rien laisser au hasard.
lesson-drapeau-fog-hint = Seul un abordage permet de choisir son butin. Comment empêcher Tom de fuir ?
lesson-drapeau-fog-duel = Un duel rapporte au mieux une carte au hasard, et vous n'avez pas eu l'or.
lesson-drapeau-fog-fled = Tom a fui en jetant une autre carte à la mer, et garde son or.
lesson-drapeau-fog-close = C'est la bonne idée ! Mais il faut gagner le combat, prendre l'or, et en garder tous les morceaux.
lesson-drapeau-fog-missed = Votre tour est fini, et l'or est toujours dans la cale de Tom.
lesson-drapeau-fog-solved = Dans la brume, Tom ne pouvait pas fuir, et même l'aide de Zoé n'a pas suffi : { $attack } à { $defence }.

lesson-drapeau-cutlass-title = Énigme : à coup sûr
lesson-drapeau-cutlass-about = Gagnez ce tour-ci. Rendez le duel final imperdable.
lesson-drapeau-cutlass-task = Votre trésor est complet. Tom détient le drapeau, et peut-être aussi la plus forte carte. Il vous reste une action : assurez le duel final, puis gagnez-le.
lesson-drapeau-cutlass-hint = Avec votre Second, seule une égalité peut vous battre. Lisez les permanentes de Tom, avec Tab.
lesson-drapeau-cutlass-lucky = Vous gagnez, mais sur un coup de chance. Il existe un moyen infaillible.
lesson-drapeau-cutlass-destroyed = Sans son Coutelas, Tom ne gagne plus à égalité, mais un duel final nul reste perdu pour vous.
lesson-drapeau-cutlass-lost = Vous perdez un morceau de votre or. Il vous faut une carte qui ne laisse aucun doute, et de quoi gagner à égalité.
lesson-drapeau-cutlass-solved = { $own_card } contre { $rival_card }, et le Coutelas volé vous fait gagner à égalité. Contre toute carte plus faible, votre réponse était certaine.

lesson-drapeau-coached-title = Une partie guidée
lesson-drapeau-coached-about = Une partie entière contre des robots faciles. Le guide, qui ne voit que ce que vous voyez, vous prévient avant un piège et suggère un coup avec i.
