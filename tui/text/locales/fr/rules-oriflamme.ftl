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
    - Méfiez-vous d'une carte qui attend depuis longtemps : { $snare ->
    [ambush] une Embuscade rapporte 4 à sa famille et fait défausser la carte qui l'attaque.
    [trap] un Guet-apens vous prend 3 et fait défausser la carte qui l'attaque.
    [extortion] une Extorsion rapporte à sa famille 2 pour chacune de vos cartes.
    *[other] certaines punissent qui les élimine.
    }
    - À la fin, les points restés sur les cartes ne valent rien. À égalité, la famille qui a le plus de { $tie ->
    [tops] cartes non recouvertes
    *[all] cartes dans la File
    } l'emporte.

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
    - Face cachée : sa famille attend, et 1 point du stock est posé sur la carte ; ou bien elle la révèle, prend les points posés dessus, et la carte agit.
    - Révélée : elle agit. C'est obligatoire, même contre sa propre famille.
    Quand une carte quitte la File pendant sa propre résolution, celle qu'elle recouvrait est résolue aussitôt. Une carte découverte plus à droite est résolue quand on arrive à son emplacement. Découverte plus à gauche, elle ne fait rien avant la manche suivante.

rules-oriflamme-elimination =
    Éliminer
    Éliminer une carte vous rapporte 1, même si c'est l'une des vôtres. Les points posés dessus sont perdus.
    Les cartes éliminées ou défaussées restent face visible devant leur famille.

rules-oriflamme-details = Les cartes en détail
rules-oriflamme-card-archer = à un bout de la File, il peut s'éliminer lui-même, et il le doit s'il est seul [arbitrage].
rules-oriflamme-card-soldier = sans carte voisine, il ne fait rien.
rules-oriflamme-card-spy = rien ne change s'il vise sa propre famille, ou une famille sans Influence.
rules-oriflamme-card-heir = un Héritier caché ou recouvert ne le gêne pas. Un autre Héritier révélé le bloque, quelle que soit sa famille.
rules-oriflamme-card-lord = dans une pile voisine, seule la carte du dessus compte [arbitrage].
rules-oriflamme-card-shapeshifter = il garde son nom ; copier un Héritier rapporte donc 2, sauf si un autre Changeforme est révélé et non recouvert. Il ne peut pas copier un Changeforme [arbitrage].
rules-oriflamme-card-assassination = il ne peut pas s'éliminer lui-même [arbitrage]. Sans cible, il est quand même défaussé.
rules-oriflamme-card-decree = la carte déplacée garde ses points et reste cachée ou révélée. La résolution reprend là où était le Décret : cette carte peut donc être résolue deux fois dans la manche, ou pas du tout. Elle doit vraiment changer de place (sauter le Décret suffit), sans aller sur une autre carte [arbitrage]. Sans cible, le Décret est quand même défaussé.
rules-oriflamme-card-conspiracy = ses points sont versés deux fois au lieu d'une. Éliminé, il ne rapporte rien à sa famille.
rules-oriflamme-card-ambush = elle ne rapporte jamais les points posés dessus. Révélée par sa famille, elle rapporte 1 et elle est défaussée. Si un adversaire l'élimine, il gagne 1 comme d'habitude, sa carte est défaussée, et la famille de l'Embuscade gagne 4. Si sa propre famille l'élimine, celle-ci gagne 1 + 1 et perd les deux cartes.
rules-oriflamme-card-apothecary = sa victime est n'importe quelle voisine d'une autre de vos cartes non recouvertes. Ce peut être l'une des vôtres, ou l'Apothicaire lui-même [arbitrage].
rules-oriflamme-card-cutthroat = la carte voisine peut être cachée, ou à vous. Toutes les cartes visibles du même nom partent avec elle, sauf celles de votre famille. S'il n'y a qu'une victime, le 1 habituel n'est pas gagné, mais les autres bonus le sont. Un Prince ou un Jumeau qui tombe avec l'autre n'est pas une victime.
rules-oriflamme-card-felon = il coûte 1 par voisine, révélée ou non : une famille présente des deux côtés perd donc 2. Personne ne gagne ces points.
rules-oriflamme-card-prince = quand il est révélé, le Jumeau qui attend encore doit être posé face visible, à un bout de la File ou sur l'une de vos cartes autre que le Prince [arbitrage]. Quand un Prince est éliminé, révélé ou non, tout Jumeau visible de sa famille est défaussé.
rules-oriflamme-card-twin = c'est une onzième carte, jamais distribuée ni écartée, qui attend face visible devant sa famille. Il n'agit dans la manche de son arrivée que s'il est posé à droite du Prince. Quand il est éliminé, tout Prince visible de sa famille est défaussé.
rules-oriflamme-card-queen = une autre famille qui l'élimine, même cachée, gagne 1 de plus. Pas sa propre famille.
rules-oriflamme-card-schemer = seuls comptent les deux emplacements voisins, quelle que soit leur famille, et pas le sien.
rules-oriflamme-card-deserter = un personnage caché rapporte aussi 1 de plus. Une fois la File resserrée, il est défaussé sauf si un personnage visible, de n'importe quelle famille, est à côté de lui, même s'il n'a pas eu de victime [arbitrage].
rules-oriflamme-card-judge = il y a cinq Verdicts en tout. On peut en poser un sur toute carte non recouverte qui n'en a pas, Juge compris [arbitrage] ; si c'est impossible, le Juge peut gagner 1 sans en poser. Un Verdict reste sur une carte recouverte, déplacée, corrompue ou retournée, et revient au stock quand elle quitte la File [arbitrage].
rules-oriflamme-card-diplomat = si un autre Diplomate est visible, quelle que soit sa famille, gagner 1 oblige à poser 2 points sur lui. Les points d'une carte révélée la suivent tant qu'elle reste dans la File [arbitrage], et ne comptent qu'une fois encaissés.
rules-oriflamme-card-empress = si aucune autre famille n'a de carte cachée non recouverte, elle rapporte simplement 2.
rules-oriflamme-card-fanatic = vos cartes cachées ou recouvertes n'empêchent pas le 1 supplémentaire.
rules-oriflamme-card-informer = son gain vient du stock, et les voisines gardent leurs points [arbitrage]. Lors d'un échange, personne d'autre ne voit la nouvelle carte, qui n'est pas résolue avant la manche suivante [arbitrage] ; tout le monde sait que l'Informateur est dans votre main. Une carte corrompue ne peut pas être échangée [arbitrage].
rules-oriflamme-card-bribery = la carte appartient en tout à sa nouvelle famille, pour empiler comme pour départager, mais retourne devant sa première famille quand elle quitte la File. Choisir l'une des vôtres ne change rien [arbitrage].
rules-oriflamme-card-impersonation = elle est défaussée après avoir frappé. Si la victime était un personnage d'une autre famille, seul sur son emplacement, votre carte du même nom doit prendre sa place, face visible [arbitrage], pourvu qu'elle soit écartée, défaussée ou éliminée, même à l'instant en tant que victime corrompue [arbitrage]. Un Jumeau qui attend n'est pas écarté, et un Prince qui arrive ainsi n'amène pas de Jumeau.
rules-oriflamme-card-plot = la première activation est gratuite et obligatoire. Le personnage agit depuis son emplacement, et sera quand même résolu à son tour. Vous prenez les points non dépensés en une fois, à la fin, même s'il n'y avait aucun personnage à activer [arbitrage]. La résolution reprend ensuite là où était la Machination [arbitrage].
rules-oriflamme-card-trap = si une autre famille l'élimine, elle gagne 1 comme d'habitude, puis la famille du Guet-apens lui prend 3, ou tout ce qu'elle a, et la carte attaquante est défaussée. Éliminé par sa propre famille, il ne fait rien. Révélé, il rapporte 1 et il est défaussé.
rules-oriflamme-card-infiltration = vous prenez ses points comme d'habitude. Elle va ensuite dans votre réserve, où elle rapporte 2 de plus par carte cachée que vous éliminez, même à vous. Éliminée, elle n'y va jamais.
rules-oriflamme-card-rebellion = elle frappe ses deux voisines, même à vous, puis se cache de nouveau, connue de tous ; mais une Embuscade, ou le Guet-apens d'une autre famille, la fait défausser. Sans point, elle est montrée puis se cache de nouveau, et rien d'autre ne se passe [arbitrage].
rules-oriflamme-card-deal = le révéler ne rapporte rien sur le moment. Au début de chaque manche suivante, il vous rapporte autant de points qu'il en porte, pourvu que vous ayez une carte dans la File. Vous prenez ces points en fin de partie, avant de désigner qui gagne. Éliminé, il ne va jamais en réserve.
rules-oriflamme-card-extortion = si une autre famille l'élimine, la sienne gagne 2 par carte non recouverte de l'attaquant, et chacune de celles qui sont cachées perd un point si elle en a. Éliminée par sa propre famille, elle ne fait rien. Révélée, elle rapporte 1, jamais ses points, et elle est défaussée.

rules-oriflamme-end =
    Fin de la partie
    Après la sixième résolution, la famille qui a le plus d'Influence gagne. Les points restés sur les cartes ne valent rien.
    À égalité, la famille qui a le plus de cartes dans la File l'emporte. Les cartes recouvertes comptent, et si l'égalité persiste, la victoire est partagée [arbitrage].

rules-oriflamme-end-tops =
    Fin de la partie
    Après la sixième résolution, la famille qui a le plus d'Influence gagne. Les points restés sur les cartes ne valent rien.
    À égalité, la famille qui a le plus de cartes non recouvertes dans la File l'emporte. Si l'égalité persiste, la victoire est partagée [arbitrage].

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
    Elles agissent quand on les révèle, puis sont défaussées, sauf mention contraire.

rules-oriflamme-sequels =
    Avec les cartes des suites
    - Une carte est visible quand elle est révélée et non recouverte. Une carte cachée est un personnage si son nom en est un.
    - Défausser une carte n'est pas l'éliminer : personne ne gagne rien, rien n'est déclenché, et ses points sont perdus.
    - Les points posés sur une carte viennent du stock. Une carte en réserve est publique, et rien ne peut l'atteindre.
    - L'Influence ne descend jamais sous 0, et une capacité sans cible fait le reste de ce qu'elle dit [arbitrage].
    - Un Changeforme qui copie tient lieu de la carte copiée : il peut donc être défaussé ou repris en main. Il n'a droit à rien de ce qui n'arrive qu'à la révélation ou à l'élimination d'une carte [arbitrage].

rules-oriflamme-order =
    L'ordre d'une élimination
    Toutes les victimes d'une capacité sont d'abord désignées, et partent ensemble. Puis, pour chacune de gauche à droite, vous prenez vos gains, et la victime produit son propre effet [arbitrage].
    Une carte attaquante qui doit être défaussée ne part qu'après le dernier de ces effets : une Extorsion la compte donc [arbitrage].

rules-oriflamme-mixing =
    Mélanger les boîtes
    Une partie mélangée tire ses dix cartes au hasard dans cinq pioches. Les quatre cartes d'Alliance de la dernière sont déduites, et l'on peut aussi choisir dix cartes différentes à sa guise [arbitrage].
rules-oriflamme-pile = { $count } parmi : { $cards }.

rules-oriflamme-boxes =
    Les trois boîtes
    Adrien et Axel Hesling ont aussi créé deux suites, Embrasement (2020) et Alliance (2022). Chacune est un jeu à part entière, avec dix autres cartes, et les boîtes se mélangent. Choisissez en préparant la partie, ou avec --box ou --cards.
    Embrasement suit ici son livret de règles anglais. Alliance, et la façon de mélanger les boîtes, suivent une transcription non officielle des règles publiées.

rules-oriflamme-names =
    À propos des noms
    Ces noms sont une traduction propre à ce projet : { $cards }. Les autres noms français des suites viennent de critiques et de traductions, et non des boîtes.
