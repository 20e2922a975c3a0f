oriflamme-name-archer = Archer
oriflamme-name-soldier = Soldat
oriflamme-name-spy = Espion
oriflamme-name-heir = Héritier
oriflamme-name-lord = Seigneur
oriflamme-name-shapeshifter = Changeforme
oriflamme-name-assassination = Assassinat
oriflamme-name-decree = Décret royal
oriflamme-name-conspiracy = Complot
oriflamme-name-ambush = Embuscade
oriflamme-name-apothecary = Apothicaire
oriflamme-name-cutthroat = Spadassin
oriflamme-name-felon = Félon
oriflamme-name-prince = Prince
oriflamme-name-twin = Jumeau
oriflamme-name-queen = Reine
oriflamme-name-schemer = Intrigant
oriflamme-name-bribery = Corruption
oriflamme-name-impersonation = Usurpation
oriflamme-name-plot = Machination
oriflamme-name-trap = Guet-apens
oriflamme-name-deserter = Déserteur
oriflamme-name-judge = Juge
oriflamme-name-diplomat = Diplomate
oriflamme-name-empress = Impératrice
oriflamme-name-fanatic = Fanatique
oriflamme-name-informer = Informateur
oriflamme-name-infiltration = Infiltration
oriflamme-name-rebellion = Insurrection
oriflamme-name-deal = Marché
oriflamme-name-extortion = Extorsion

# For narrow cards: where a name may be broken, and what stands for it if its first letters will not do.
oriflamme-syllables-archer = Ar-cher
oriflamme-syllables-soldier = Sol-dat
oriflamme-syllables-spy = Es-pion
oriflamme-syllables-heir = Hé-ri-tier
oriflamme-syllables-lord = Sei-gneur
oriflamme-syllables-shapeshifter = Chan-ge-for-me
oriflamme-syllables-assassination = As-sas-si-nat
oriflamme-syllables-decree = Dé-cret royal
oriflamme-syllables-conspiracy = Com-plot
oriflamme-syllables-ambush = Em-bus-cade
oriflamme-syllables-apothecary = Apo-thi-caire
oriflamme-syllables-cutthroat = Spa-das-sin
oriflamme-syllables-felon = Fé-lon
oriflamme-syllables-prince = Prin-ce
oriflamme-syllables-twin = Ju-meau
oriflamme-syllables-queen = Reine
oriflamme-syllables-schemer = In-tri-gant
oriflamme-syllables-bribery = Cor-rup-tion
oriflamme-syllables-impersonation = Usur-pa-tion
oriflamme-syllables-plot = Ma-chi-na-tion
oriflamme-syllables-trap = Guet-apens
oriflamme-syllables-deserter = Dé-ser-teur
oriflamme-syllables-judge = Juge
oriflamme-syllables-diplomat = Di-plo-mate
oriflamme-syllables-empress = Im-pé-ra-trice
oriflamme-syllables-fanatic = Fa-na-tique
oriflamme-syllables-informer = In-for-ma-teur
oriflamme-syllables-infiltration = In-fil-tra-tion
oriflamme-syllables-rebellion = In-sur-rec-tion
oriflamme-syllables-deal = Mar-ché
oriflamme-syllables-extortion = Ex-tor-sion
oriflamme-initials-assassination = Ast
oriflamme-initials-decree = Décret
oriflamme-initials-informer = Ifm
oriflamme-initials-infiltration = Ifl

# At most 135 characters.
oriflamme-text-archer = Élimine la première ou la dernière carte de la File, même l'une des vôtres ou lui-même. Vous gagnez 1.
oriflamme-text-soldier = Élimine une carte voisine. C'est obligatoire, même si elle est à vous. Vous gagnez 1.
oriflamme-text-spy = Vole 1 point d'Influence à la famille d'une carte voisine (jamais sur la carte).
oriflamme-text-heir = Vous gagnez 2, sauf si un autre Héritier est visible dans la File.
oriflamme-text-lord = Vous gagnez 1, plus 1 par carte voisine de votre famille, révélée ou non.
oriflamme-text-shapeshifter = Utilise la capacité d'une carte voisine révélée (sauf un Changeforme), depuis son propre emplacement et sous son propre nom.
oriflamme-text-assassination = Élimine n'importe quelle autre carte non recouverte, et vous gagnez 1. Il est ensuite défaussé.
oriflamme-text-decree = Déplace une autre carte non recouverte, avec ses points, vers un nouvel emplacement de la File. Il est ensuite défaussé.
oriflamme-text-conspiracy = Rapporte le double des points posés dessus (3 rapportent 6 en tout). Il est ensuite défaussé.
oriflamme-text-ambush = Si un adversaire l'élimine, vous gagnez 4 et sa carte est défaussée. Révélée par vous, elle rapporte 1. Ses points sont perdus.
oriflamme-text-apothecary = Élimine une voisine de l'une de vos autres cartes, même l'une des vôtres ou lui-même. Vous gagnez 1.
oriflamme-text-cutthroat = Élimine une carte voisine et les cartes adverses visibles du même nom. Vous gagnez 1 par victime, mais 0 s'il n'y en a qu'une.
oriflamme-text-felon = Chacune de ses deux voisines fait perdre 1 point d'Influence à sa famille, même à la vôtre.
oriflamme-text-prince = Vous gagnez 1. En le révélant, posez aussi votre Jumeau, face visible. Si l'un est éliminé, l'autre, s'il est visible, est défaussé.
oriflamme-text-twin = Vous gagnez 1. Il arrive avec le Prince. Si l'un est éliminé, l'autre, s'il est visible, est défaussé.
oriflamme-text-queen = Vous gagnez 2. L'adversaire qui l'élimine gagne 1 de plus.
oriflamme-text-schemer = Vous gagnez 2. Mais à côté d'une pile de deux cartes ou plus, il est défaussé sans rien rapporter.
oriflamme-text-bribery = Un personnage révélé, seul sur son emplacement, rejoint votre famille. La Corruption est ensuite défaussée.
oriflamme-text-impersonation = Élimine une voisine (+1). Si c'est un personnage adverse non empilé, le vôtre du même nom, hors jeu ou écarté, le remplace.
oriflamme-text-plot = Défaussée, elle fait agir un de vos personnages visibles. Chacun de ses points paie une action de plus ; vous prenez le reste.
oriflamme-text-trap = Si un adversaire l'élimine, vous lui prenez 3 et sa carte est défaussée. Le révéler ne rapporte que 1. Ses points sont perdus.
oriflamme-text-deserter = Élimine une carte voisine : vous gagnez 1, ou 2 pour un personnage. Il est ensuite défaussé, sauf à côté d'un personnage révélé.
oriflamme-text-judge = Gagnez 1 et posez un Verdict sur une carte, ou éliminez une carte qui porte un Verdict (de n'importe qui) et gagnez 1.
oriflamme-text-diplomat = Gagnez 1 et posez 2 points sur un autre Diplomate visible, ou prenez les points posés sur cette carte et défaussez-la.
oriflamme-text-empress = Vous gagnez 2, et posez 1 point sur une carte cachée d'une autre famille.
oriflamme-text-fanatic = Vous gagnez 1, et 1 de plus si aucune autre de vos cartes n'est visible dans la File.
oriflamme-text-informer = Gagnez autant de points qu'en portent ses voisines cachées adverses, ou échangez-le contre une carte de votre main, face cachée.
oriflamme-text-infiltration = Chacune de vos cartes cachées non recouvertes reçoit un point. Ensuite, chaque carte cachée que vous éliminez rapporte 2 de plus.
oriflamme-text-rebellion = Dépense un de ses points pour éliminer ses deux voisines (+1 chacune) ; vous prenez le reste. Puis elle se cache de nouveau.
oriflamme-text-deal = Quitte la File avec ses points. Chaque manche, gagnez 1 par point dessus, si vous avez une carte dans la File. Prenez-les à la fin.
oriflamme-text-extortion = Si un rival l'élimine, gagnez 2 par carte à lui dans la File ; ses cartes cachées perdent un point. La révéler ne rapporte que 1.

# At most 45 characters.
oriflamme-gist-archer = Élimine la première ou la dernière
oriflamme-gist-soldier = Élimine une carte voisine
oriflamme-gist-spy = Vole 1 à une famille voisine
oriflamme-gist-heir = +2 s'il est le seul Héritier révélé
oriflamme-gist-lord = +1, et +1 par voisine à vous
oriflamme-gist-shapeshifter = Copie une voisine révélée
oriflamme-gist-assassination = Élimine une carte au choix, une fois
oriflamme-gist-decree = Déplace une carte, une fois
oriflamme-gist-conspiracy = Double ses points, une fois
oriflamme-gist-ambush = +4 si un adversaire l'élimine
oriflamme-gist-apothecary = Élimine près d'une autre carte à vous
oriflamme-gist-cutthroat = Élimine une voisine et ses homonymes
oriflamme-gist-felon = Chaque voisine coûte 1 à sa famille
oriflamme-gist-prince = +1, et amène le Jumeau
oriflamme-gist-twin = +1, et tombe avec le Prince
oriflamme-gist-queen = +2 ; vaut 1 de plus à qui l'élimine
oriflamme-gist-schemer = +2 ; défaussé près d'une pile
oriflamme-gist-bribery = Rallie un personnage, une fois
oriflamme-gist-impersonation = Élimine une voisine et prend sa place
oriflamme-gist-plot = Fait rejouer vos personnages
oriflamme-gist-trap = Prend 3 à l'adversaire qui l'élimine
oriflamme-gist-deserter = Élimine une voisine, puis peut fuir
oriflamme-gist-judge = Pose un Verdict, ou l'exécute
oriflamme-gist-diplomat = +1 et aide un Diplomate, ou encaisse
oriflamme-gist-empress = +2, et 1 sur une carte cachée adverse
oriflamme-gist-fanatic = +1 ; +2 sans autre carte visible
oriflamme-gist-informer = Gagne autant que ses voisines cachées
oriflamme-gist-infiltration = +2 par carte cachée éliminée
oriflamme-gist-rebellion = Élimine des deux côtés, se recache
oriflamme-gist-deal = Rapporte ses points à chaque manche
oriflamme-gist-extortion = +2 par carte de qui l'élimine

# Two rows of 12 cells, for a hand.
oriflamme-effect-archer = Tue en bout de File
oriflamme-effect-soldier = Tue une voisine
oriflamme-effect-spy = Vole 1 à un voisin
oriflamme-effect-heir = +2 si seul Héritier
oriflamme-effect-lord = +1, +1 par voisin ami
oriflamme-effect-shapeshifter = Copie une voisine
oriflamme-effect-assassination = Tue au choix
oriflamme-effect-decree = Déplace une carte
oriflamme-effect-conspiracy = Double ses points
oriflamme-effect-ambush = +4 si on l'attaque
oriflamme-effect-apothecary = Tue près des vôtres
oriflamme-effect-cutthroat = Tue les homonymes
oriflamme-effect-felon = -1 à ses voisins
oriflamme-effect-prince = +1, amène son Jumeau
oriflamme-effect-twin = +1, lié au Prince
oriflamme-effect-queen = +2 par manche
oriflamme-effect-schemer = +2, loin des piles
oriflamme-effect-bribery = Rallie un personnage
oriflamme-effect-impersonation = Tue et remplace
oriflamme-effect-plot = Relance un personnage
oriflamme-effect-trap = Vole 3 si attaqué
oriflamme-effect-deserter = Tue à côté, peut fuir
oriflamme-effect-judge = +1, condamne ou exécute
oriflamme-effect-diplomat = +1, ou prend ses points
oriflamme-effect-empress = +2, et 1 sur carte rivale
oriflamme-effect-fanatic = +1, ou +2 si seul
oriflamme-effect-informer = +1 par point voisin
oriflamme-effect-infiltration = +2 par carte cachée tuée
oriflamme-effect-rebellion = Tue ses 2 voisines
oriflamme-effect-deal = Ses points par manche
oriflamme-effect-extortion = +2 par carte si attaquée

# The kind of article that a card's name takes: le, la or l. Other messages get it as $article.
oriflamme-article = { $id ->
    [archer] l
    [spy] l
    [heir] l
    [assassination] l
    [ambush] l
    [apothecary] l
    [schemer] l
    [impersonation] l
    [empress] l
    [informer] l
    [infiltration] l
    [rebellion] l
    [extortion] l
    [queen] la
    [bribery] la
    [plot] la
    *[other] le
    }

oriflamme-option-lord_counts_covered = Le Seigneur compte les cartes recouvertes
oriflamme-option-lord_counts_covered-text = Le Seigneur gagne 1 pour chaque carte d'une pile voisine de sa famille, et pas seulement pour celle du dessus.
oriflamme-option-decree_may_stack = Le Décret royal peut empiler
oriflamme-option-decree_may_stack-text = Le Décret royal peut aussi poser la carte déplacée sur une autre carte de la même famille qu'elle (sauf sur le Décret).
oriflamme-option-tie_counts_tops = Égalité : ne compter que les cartes du dessus
oriflamme-option-tie_counts_tops-text = Les cartes recouvertes ne comptent pas pour départager une égalité. C'est la règle propre à Alliance.

# Choosing the ten cards
oriflamme-box-base = Boîte de base
oriflamme-box-ablaze = Embrasement
oriflamme-box-alliance = Alliance
oriflamme-box-mixed = Mélange au hasard
oriflamme-box-picked = Dix au choix
oriflamme-box-base-detail = La première boîte, idéale pour commencer.
oriflamme-box-ablaze-detail = La première suite.
oriflamme-box-alliance-detail = La seconde suite.
oriflamme-box-mixed-detail = Tirées des trois boîtes.
oriflamme-box-picked-detail = Dix cartes des trois boîtes.
oriflamme-setup-box = Cartes
oriflamme-setup-draw = Tirer un autre mélange
oriflamme-setup-pick = Les dix cartes
oriflamme-setup-list = { $cards }.
oriflamme-setup-count = Choisissez dix cartes : vous en avez { $count }.
oriflamme-box-and-cards = Donnez --box ou --cards, mais pas les deux.
oriflamme-cards-unknown = La carte « { $card } » n'existe pas. « etendard rules oriflamme --box mixed » les donne toutes.
oriflamme-cards-misspelt = La carte « { $card } » n'existe pas. Vouliez-vous dire « { $nearest } » ?
