# Reminders
coach-oriflamme-place = Posez une carte. La gauche agit en premier ; un Soldat ou un Espion veut un rival à côté de lui, et un Seigneur, vos propres cartes.
coach-oriflamme-tip-uncovered = Vous pouvez désormais empiler sur votre carte. Si elle est découverte une fois son emplacement résolu, elle attend la manche suivante.
coach-oriflamme-tip-decree = Posez une carte. Un Décret royal doit vraiment déplacer une autre carte, vers un emplacement à elle : il ne peut ni l'empiler, ni la laisser en place.
coach-oriflamme-tip-no-target = Posez une carte. Un Assassinat ou un Décret royal révélé est défaussé, même sans aucune carte à viser : ne le gâchez pas dans une File vide.
coach-oriflamme-tip-families = Posez une carte, et songez à encaisser vos points. Entre amis, on joue jusqu'à { $most } familles avec ces mêmes règles ; à { $least }, c'est une variante.
coach-oriflamme-place-last = Dernière manche : posez une carte qui rapporte tout de suite, et ne recouvrez pas vos points.
coach-oriflamme-decide = Attendre ajoute un point et garde le secret. Révéler encaisse les points, et un personnage agit ensuite à chaque manche. Cette carte est-elle menacée ?
coach-oriflamme-decide-ambush = Une Embuscade gagne à attendre : elle rapporte { $ambush_pays } si un rival l'élimine.
coach-oriflamme-decide-last = Dernière manche : les points restés sur une carte ne compteront pas.
coach-oriflamme-target = Visez ce qui rapporte le plus à un rival. Une carte révélée n'est jamais une Embuscade.
coach-oriflamme-steal = Volez le rival qui mène, si possible.
coach-oriflamme-copy = Passez le curseur sur chaque voisine pour voir ce que donnerait sa copie.
coach-oriflamme-shift = Une carte qui franchit le Décret vers la droite rejoue ; vers la gauche, elle saute son tour. Vous pouvez aussi envoyer un Soldat adverse parmi les siens.

# Traps
coach-oriflamme-trap-must-strike-own = Il n'a que votre famille à sa portée, et agir est obligatoire : il devrait frapper l'une de vos cartes.
coach-oriflamme-trap-strike-own = Cette carte est à vous. Vous gagneriez { $elimination_pays }, comme pour celle d'un rival, mais vous la perdriez.
coach-oriflamme-trap-early-conspiracy = C'est tôt : un Complot ne rapporte qu'une fois, et celui-ci n'a { $points ->
    [0] aucun point
    [one] que { $points } point
    *[other] que { $points } points
    } à doubler. Laissez-le mûrir, sauf s'il est menacé.
coach-oriflamme-trap-own-ambush = Révélée par vous, une Embuscade ne rapporte que { $wasted_ambush_pays }, et jamais ses points. Elle rapporte { $ambush_pays } si un rival l'élimine.
coach-oriflamme-trap-ambush = Cette carte a attendu assez pour porter { $points } points. C'est peut-être une Embuscade : son propriétaire gagnerait { $ambush_pays }, et votre carte serait défaussée.
coach-oriflamme-trap-wait-last = La partie finit avec cette manche. Si vous attendez, ce que porte cette carte ({ $points }) ne sera jamais encaissé.
coach-oriflamme-trap-ambush-last = La partie finit avec cette manche. Si aucun rival ne la frappe d'ici là, votre Embuscade ne rapportera rien ; révélée, elle rapporte { $wasted_ambush_pays }.
coach-oriflamme-trap-cover-last = La partie finit avec cette manche. Si cette carte reste recouverte, ce qu'elle porte ({ $points }) ne sera jamais encaissé.
