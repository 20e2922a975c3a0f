# Reminders
coach-oriflamme-place = Posez une carte. Celles de gauche agissent en premier. Un Soldat ou un Espion veut un rival à côté de lui ; un Seigneur, vos propres cartes.
coach-oriflamme-place-first = Vous ouvrez la File. Une carte posée tôt a plus de manches pour rapporter, mais aussi pour se faire éliminer.
coach-oriflamme-place-stack = Posez une carte à un bout, ou sur l'une des vôtres. Empiler est le seul moyen d'entrer au milieu de la File, mais la carte recouverte ne joue plus.
coach-oriflamme-place-lord = Vous avez une carte en bout de File. Votre Seigneur rapporterait davantage à côté d'elle.
coach-oriflamme-place-heir = Un Héritier adverse est révélé. Le vôtre ne rapporterait rien tant qu'il est là, mais l'empêcherait aussi de rapporter.
coach-oriflamme-place-cover = Une carte adverse révélée peut frapper celle-ci, et ses points seraient perdus. Vous pouvez la recouvrir, ou la révéler à temps.
coach-oriflamme-place-late = Il ne reste qu'une manche après celle-ci. Un Complot n'a plus guère le temps de grossir : pensez à encaisser vos points.
coach-oriflamme-place-last = Dernière manche : posez une carte qui rapporte tout de suite, et ne recouvrez pas vos points.
coach-oriflamme-decide-character = Une fois révélé, un personnage agit à chaque manche. Attendre n'ajoute qu'un point, mais laisse vos rivaux dans le doute.
coach-oriflamme-decide-conspiracy = Chaque attente ajoute un point, que le Complot doublera. Aucune carte révélée ne le menace, mais une carte cachée le pourrait.
coach-oriflamme-decide-intrigue = Cette carte n'agit qu'une fois, puis est défaussée. Révélez-la quand une cible en vaut la peine ; d'ici là, elle amasse des points.
coach-oriflamme-decide-threatened = Cette carte adverse peut frapper la vôtre. Si vous attendez et qu'elle le fait, votre carte est perdue avec ses points, sans avoir agi.
coach-oriflamme-decide-ambush = Une Embuscade gagne à attendre : elle rapporte { $ambush_pays } si un rival l'élimine.
coach-oriflamme-decide-last = Dernière manche : les points restés sur une carte ne compteront pas.
coach-oriflamme-target = Visez ce qui rapporte le plus à un rival. Une carte révélée n'est jamais une Embuscade.
coach-oriflamme-steal = Volez le rival qui mène, si possible.
coach-oriflamme-copy = Copiez la carte voisine dont la capacité vous sert le mieux. Ce choix ne vaut que pour cette manche.
coach-oriflamme-shift = Passée de gauche à droite du Décret, une carte rejoue ; dans l'autre sens, elle ne joue pas de la manche. Vous pouvez aussi envoyer un Soldat adverse parmi les siens.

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
