# A section's first line is its title. Each other line is a paragraph, or a list item if it starts with a dash.

# At most 19 lines of 76 columns.
rules-oriflamme-summary =
    Oriflamme en bref
    - But : avoir le plus d'Influence après six manches. Vous commencez avec 1 point et sept des dix cartes de votre famille.
    - Pose : à tour de rôle, chaque famille pose une carte face cachée à un bout de la File, ou sur l'une de ses propres cartes.
    - Résolution : de gauche à droite, chaque carte non recouverte est résolue.
    - Face cachée, vous choisissez : attendre (1 point est posé sur la carte) ou la révéler (vous prenez ses points, et elle agit).
    - Révélée, elle agit à chaque manche, même contre votre propre famille.
    - Chaque carte que vous éliminez vous rapporte 1. Ses points sont perdus.
    - Méfiez-vous d'une carte qui attend depuis longtemps : une Embuscade rapporte 4 à sa famille et fait défausser la carte qui l'attaque.
    - À la fin, les points restés sur les cartes ne valent rien. À égalité, la famille qui a le plus de cartes dans la File l'emporte.

rules-oriflamme-about =
    À propos de ces règles
    Oriflamme est un jeu d'Adrien et Axel Hesling (Studio H, 2019). Ceci en est une adaptation non officielle.
    Une phrase marquée [arbitrage] tranche un point que les règles publiées laissent ouvert. Ces arbitrages sont propres à ce projet.

rules-oriflamme-goal =
    But du jeu
    Vous dirigez une famille. Celle qui a le plus d'Influence après six manches gagne. Chaque manche comprend une pose, puis une résolution.

rules-oriflamme-setup =
    Mise en place
    - Le jeu se joue de 3 à 5 familles. On peut aussi jouer à deux, en variante, avec les mêmes règles [arbitrage].
    - Toutes les familles ont les mêmes dix cartes. Trois, tirées au hasard, sont écartées sans que les autres les voient. Les sept autres forment votre main : l'une d'elles ne sera donc jamais jouée.
    - Chaque famille commence avec 1 point d'Influence.
    - La personne la plus âgée commence. Après chaque manche, c'est à la suivante, vers la gauche, de commencer.

rules-oriflamme-placement =
    Pose
    À tour de rôle, à partir de celle qui commence, chaque famille pose une carte face cachée :
    - à l'extrémité gauche ou droite de la File ;
    - ou, dès la manche 2, sur l'une de ses propres cartes. La hauteur d'une pile n'est pas limitée.
    Une carte recouverte garde ses points et reste cachée ou révélée, mais elle est hors jeu : elle n'attend pas, n'agit pas, ne compte pas comme révélée et ne peut pas être visée.

rules-oriflamme-resolution =
    Résolution
    La File est résolue de gauche à droite. À chaque emplacement, seule la carte du dessus est résolue.
    - Face cachée : sa famille attend, et 1 point de la réserve est posé sur la carte ; ou bien elle la révèle, prend les points posés dessus, et la carte agit.
    - Révélée : elle agit. C'est obligatoire, même contre sa propre famille.
    Quand une carte quitte la File pendant sa propre résolution, celle qu'elle recouvrait est résolue aussitôt. Une carte découverte plus à droite est résolue quand on arrive à son emplacement. Découverte plus à gauche, elle ne fait rien avant la manche suivante.

rules-oriflamme-elimination =
    Éliminer
    Éliminer une carte vous rapporte 1, même si c'est l'une des vôtres. Les points posés dessus sont perdus.
    Les cartes éliminées ou défaussées restent face visible devant leur famille.

rules-oriflamme-details =
    Les cartes en détail
    - Archer : à un bout de la File, il peut s'éliminer lui-même, et il le doit s'il est seul [arbitrage].
    - Soldat : sans carte voisine, il ne fait rien.
    - Espion : rien ne change s'il vise sa propre famille, ou une famille sans Influence.
    - Héritier : un Héritier caché ou recouvert ne le gêne pas. Un autre Héritier révélé le bloque, quelle que soit sa famille.
    - Seigneur : dans une pile voisine, seule la carte du dessus compte [arbitrage].
    - Changeforme : il garde son nom ; copier un Héritier rapporte donc 2, sauf si un autre Changeforme est révélé et non recouvert. Il ne peut pas copier un Changeforme [arbitrage].
    - Assassinat : il ne peut pas s'éliminer lui-même [arbitrage]. Sans cible, il est quand même défaussé.
    - Décret royal : la carte déplacée garde ses points et reste cachée ou révélée. La résolution reprend là où était le Décret : cette carte peut donc être résolue deux fois dans la manche, ou pas du tout. Elle doit vraiment changer de place (sauter le Décret suffit), sans aller sur une autre carte [arbitrage]. Sans cible, le Décret est quand même défaussé.
    - Complot : ses points sont versés deux fois au lieu d'une. Éliminé, il ne rapporte rien à sa famille.
    - Embuscade : elle ne rapporte jamais les points posés dessus. Révélée par sa famille, elle rapporte 1 et elle est défaussée. Si un adversaire l'élimine, il gagne 1 comme d'habitude, sa carte est défaussée, et la famille de l'Embuscade gagne 4. Si sa propre famille l'élimine, celle-ci gagne 1 + 1 et perd les deux cartes.

rules-oriflamme-end =
    Fin de la partie
    Après la sixième résolution, la famille qui a le plus d'Influence gagne. Les points restés sur les cartes ne valent rien.
    À égalité, la famille qui a le plus de cartes dans la File l'emporte. Les cartes recouvertes comptent, et si l'égalité persiste, la victoire est partagée [arbitrage].

rules-oriflamme-secrets =
    Qui sait quoi
    - Tout le monde voit : l'Influence et la taille de la main de chaque famille ; la famille, l'emplacement et les points de chaque carte ; les cartes révélées, même recouvertes ; les cartes éliminées ou défaussées.
    - Personne d'autre que vous ne voit votre main, vos trois cartes écartées et vos cartes cachées. Vous pouvez les regarder à tout moment.

rules-oriflamme-house =
    Règles maison
    Elles ne s'appliquent que si vous les choisissez en préparant la partie.

rules-oriflamme-characters =
    Personnages
    Une fois révélés, ils restent dans la File et agissent à chaque manche.

rules-oriflamme-intrigues =
    Intrigues
    Elles agissent une fois, puis sont défaussées.
