# A section's first line is its title. Each other line is a paragraph, or a list item if it starts with a dash.

# At most 19 lines of 76 columns.
rules-drapeau-summary =
    Drapeau Noir en bref
    - But : finir votre tour avec les quatre morceaux d'un trésor en cale, puis battre en duel qui a le Drapeau noir, sauf si c'est vous.
    - La cale contient quatre cartes. Le surplus, jeté à la mer, va sur l'île.
    - Piochez d'abord : deux cartes Aventure (si vous en avez moins de six), ou une carte Trésor, ou la carte de votre choix sur l'île.
    - Puis agissez : posez une permanente (trois au plus), jouez une spéciale, lancez un duel ou un abordage, ou passez.
    - Duel : une carte cachée chacun. Le défenseur annonce « plus forte » ou « plus faible » ; l'attaquant dit vrai ou faux, et gagne s'il a raison. Le vainqueur prend une carte Trésor au hasard. À égalité, rien.
    - Abordage : le défenseur peut fuir en jetant une carte Trésor. Sinon, on se rallie, on engage des cartes, et le camp en retard en retourne. Le plus fort (à égalité, l'attaquant) pille le capitaine vaincu.
    - Après le tour de qui le détient, le drapeau va à droite, le tour à gauche.

rules-drapeau-about =
    À propos de ces règles
    Ces règles suivent le résumé de Drapeau Noir rédigé par ybkam sur Jedisjeux, qui ne nomme aucun auteur et ne décrit aucune carte. Ceci est une adaptation non officielle.
    Une phrase marquée [arbitrage] tranche un point que ce résumé laisse ouvert. Ces arbitrages sont propres à ce projet, tout comme les deux paquets et les sections « Cartes et pouvoirs » et « Qui sait quoi ».

rules-drapeau-goal =
    But du jeu
    Réunissez les quatre morceaux d'un même trésor, puis battez le Drapeau noir en duel, ou détenez vous-même le drapeau.
    Le drapeau est un jeton qui fait le tour de la table. « Le Drapeau noir » désigne aussi le pirate qui le détient.

rules-drapeau-setup =
    Mise en place
    - Le jeu se joue de 2 à 6 pirates, le jeu à deux étant une variante [arbitrage]. Le paquet indique combien de trésors sont en jeu.
    - Vous recevez un Pirate au hasard, cinq cartes Aventure en main et une carte Trésor, face cachée dans la cale de votre navire. Les Pirates sont face visible [arbitrage].
    - La personne la plus jeune prend le Drapeau noir et commence.

rules-drapeau-hold =
    La cale et l'île
    Une cale contient quatre cartes Trésor. Si vous en avez plus, pendant votre tour ou non, vous jetez aussitôt à la mer celles de votre choix pour n'en garder que quatre [arbitrage].
    Tout ce qui tombe à la mer s'échoue face cachée sur l'île, qui est vide au départ [arbitrage].

rules-drapeau-turn =
    Un tour de jeu
    Vous devez d'abord piocher, de l'une de ces trois façons :
    - prendre deux cartes Aventure, si vous en avez moins de six en main ;
    - prendre la première carte de la pioche Trésor ;
    - fouiller l'île en secret et y prendre une carte.
    Vous ne pouvez pas choisir une source vide, et s'il n'en reste aucune, vous ne piochez pas [arbitrage]. Quand il faut piocher une carte Aventure et que la pioche est vide, la défausse la remplace ; si elle est vide aussi, la carte n'est pas piochée [arbitrage].
    Vous faites ensuite une action : poser une permanente, jouer une spéciale, lancer un duel, lancer un abordage ou passer.
    Un navire porte au plus trois permanentes. Avec trois, vous ne pouvez plus en poser, en voler ni en prendre comme butin [arbitrage].

rules-drapeau-final =
    Trésor complet et duel final
    Après votre action, regardez si votre cale contient les quatre morceaux d'un trésor. Si oui, il est montré à tout le monde [arbitrage].
    - Si vous détenez le Drapeau noir, vous gagnez aussitôt.
    - Sinon, vous attaquez le Drapeau noir en duel final. Remportez-le, et vous gagnez la partie.
    - En cas de défaite ou d'égalité, le Drapeau noir prend l'une de vos quatre cartes, ce qui remplace le gain habituel d'un duel. Cette carte est tirée au hasard [arbitrage].

rules-drapeau-flag =
    Le Drapeau noir
    Si vous détenez le drapeau à la fin de votre tour, vous le passez à votre droite, au pirate qui joue avant vous. Le tour, lui, passe à votre gauche.
    À quatre pirates, le drapeau rencontre donc le tour tous les trois tours ; à cinq, tous les quatre tours. À deux, il le rencontre toujours, et il n'y a pas de duel final.

rules-drapeau-duel =
    Duel
    Pour attaquer, il vous faut une carte en main, et le défenseur doit avoir une carte Trésor [arbitrage].
    Un duelliste dont la main est vide (le défenseur, ou l'un ou l'autre en duel final, l'attaquant d'abord) pioche une carte ; si l'un des deux n'en a toujours pas, personne ne gagne, pas même un pirate qui gagne à égalité [arbitrage].
    - Chacun engage une carte Aventure face cachée. L'attaquant commence [arbitrage].
    - Le défenseur annonce que sa carte est plus forte, ou plus faible, que celle de l'attaquant. Il a le droit de mentir.
    - L'attaquant déclare cette annonce vraie ou fausse.
    - Les deux cartes sont montrées, puis défaussées. À valeurs égales, il ne se passe rien. Sinon, l'attaquant gagne s'il a vu juste, et le défenseur dans le cas contraire.
    Le vainqueur prend au hasard une carte Trésor au perdant, s'il en a une.

rules-drapeau-boarding =
    Abordage
    L'attaquant et le défenseur sont les deux capitaines. Le défenseur doit avoir une carte Trésor ou une permanente [arbitrage].
    - Fuite. Si le défenseur a une carte Trésor, il peut jeter à la mer celle de son choix. L'abordage s'arrête là.
    - Ralliement. Chaque autre pirate rejoint un camp comme allié, ou reste à l'écart. Chacun se prononce une seule fois, en partant de la gauche de l'attaquant [arbitrage].
    - Cartes. Chaque capitaine peut engager deux cartes Aventure face cachée, et chaque allié une. L'attaquant commence, puis le défenseur, puis les alliés dans l'ordre du ralliement [arbitrage].
    - Combat. Le total d'un camp additionne l'attaque ou la défense de son capitaine, les autres bonus de ses membres et les cartes qu'il a retournées [arbitrage]. L'égalité profite à l'attaquant.
    - Le camp en retard peut retourner des cartes. Ses membres qui ont une carte cachée choisissent dans l'ordre, capitaine en tête, d'en retourner une ou de les garder [arbitrage]. Après chaque carte retournée, on reprend au capitaine du camp alors en retard [arbitrage]. Quand tous gardent leurs cartes, ou que personne n'en a plus, ce camp a perdu.
    Les cartes retournées sont défaussées. Les autres reviennent en main sans être montrées, avant le butin [arbitrage].

rules-drapeau-loot =
    Butin
    Après un abordage, seul le capitaine vaincu est pillé. On peut toujours ne rien prendre.
    - Le capitaine vainqueur prend une permanente, ou la carte Trésor de son choix. Pour la choisir, il regarde la cale [arbitrage].
    - Puis chaque allié vainqueur, dans l'ordre du ralliement, prend une permanente de son choix ou une carte Trésor au hasard.

rules-drapeau-cards =
    Cartes et pouvoirs
    Chaque carte Aventure a une valeur, pour les duels et les abordages. Certaines disent aussi ce qu'elles font en combat : cela ne s'applique qu'une fois la carte retournée. Une permanente ou une spéciale utilisée en combat n'a aucun autre effet.
    - Une carte d'équipage ne sert qu'à combattre.
    - Une permanente se pose sur votre navire. Ses pouvoirs s'ajoutent à ceux de votre Pirate et de vos autres permanentes.
    - Une spéciale est défaussée, puis produit son effet. Vous ne pouvez la jouer que si son premier effet sert à quelque chose : il y a une carte sur l'île, un navire à aborder, une permanente à prendre et de la place pour elle, etc.
    Sur une carte, un rival est n'importe quel autre pirate, et un combat est un duel ou un abordage. L'ennemi est l'autre duelliste, ou le capitaine de l'autre camp. Quand une carte contredit ces règles, c'est elle qui l'emporte.
    Si les deux duellistes gagnent à égalité, aucun ne gagne. Si vous piochez plusieurs cartes Trésor, vous les piochez toutes avant d'en jeter à la mer. Dans un échange, vous pouvez rendre la carte que vous avez prise, et la limite de la cale ne s'applique qu'à la fin.

rules-drapeau-secrets =
    Qui sait quoi
    - Tout le monde voit : les Pirates, les permanentes, le drapeau et la défausse ; et le nombre de cartes de chaque main, cale et pioche, sur l'île, ou engagées.
    - Personne d'autre que vous ne voit votre main, votre cale et vos cartes engagées. Vous pouvez les regarder à tout moment.
    - Une carte Trésor qui change de navire est vue des deux pirates. Celle qui tombe à la mer n'est vue que de son propriétaire.
    - Quand vous fouillez l'île ou regardez une cale, personne d'autre n'en voit le contenu.
rules-drapeau-deck-high-seas =
    Le paquet Haute Mer
    Il compte { $count } cartes Aventure. Il est propre à ce projet : ce n'est pas celui du jeu édité.
rules-drapeau-deck-basic =
    Le paquet de base
    Il compte { $count } cartes Aventure. Il est propre à ce projet : ce n'est pas celui du jeu édité.
rules-drapeau-deck-custom =
    Le paquet
    Voici un paquet personnalisé, avec { $count } cartes Aventure.

rules-drapeau-pirates = Pirates
rules-drapeau-crew = Équipage
rules-drapeau-permanent =
    Permanentes
    Elles agissent tant qu'elles sont posées sur votre navire.
rules-drapeau-special =
    Spéciales
    Vous les jouez comme action, et elles sont défaussées.
rules-drapeau-card = { $name } (valeur { $value }, { $count ->
        [one] 1 exemplaire
       *[other] { $count } exemplaires
    }) : { $text }
rules-drapeau-treasures =
    Trésors
    Chacun a quatre morceaux. Ceux qui sont en jeu dépendent du nombre de pirates.
rules-drapeau-in-play = { $seats } pirates : { $treasures }.
rules-drapeau-never-in-play = Jamais en jeu : { $treasures }.
rules-drapeau-values = Répartition des valeurs
rules-drapeau-value = Valeur { $value } : { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    }

# Each ruling is shown only with a deck that needs it.
rules-drapeau-rulings = Quand les pouvoirs se rencontrent
rules-drapeau-ruling-order = Les effets d'une spéciale se produisent dans l'ordre, et ce qui n'est plus possible est ignoré. Les pirates concernés sont fixés au moment où elle est jouée [arbitrage].
rules-drapeau-ruling-before-fight = Les pouvoirs qui agissent au début d'un combat viennent après un éventuel contre et avant la fuite, ceux de l'attaquant d'abord. Le duel final n'en déclenche aucun [arbitrage].
rules-drapeau-ruling-flag-duel = Dans un duel pour le drapeau, aucune carte Trésor n'est en jeu, et son détenteur n'a pas besoin d'en avoir. Si vous perdez avec un trésor complet, le duel final a quand même lieu [arbitrage].
rules-drapeau-ruling-act-again = On ne reçoit des actions en plus qu'une fois par tour. Un trésor complet ne compte qu'après la dernière [arbitrage].
rules-drapeau-ruling-after-fight = Après un combat, on prend d'abord le gain du duel ou le butin. Viennent ensuite les pouvoirs de l'attaquant, du défenseur, de chaque allié, puis des pirates restés à l'écart, même ceux d'une permanente qui vient d'être pillée. Un duel à égalité et une fuite ne sont ni gagnés ni perdus [arbitrage].
rules-drapeau-ruling-worth = Ce que vaut une carte est fixé quand on la retourne, et ne descend jamais sous 0 [arbitrage].
rules-drapeau-ruling-copy = Une carte qui copie la meilleure de l'ennemi prend ce que celle-ci vaut à cet instant. Si l'ennemi n'a rien retourné, elle garde sa propre valeur [arbitrage].
rules-drapeau-ruling-cancel = Une carte annulée vaut 0, mais ses autres effets ont lieu quand même. Entre cartes égales, c'est la première retournée qui est annulée [arbitrage].
rules-drapeau-ruling-send-back = La carte renvoyée en main est la première carte cachée du premier ennemi qui en a une, capitaine en tête. Personne ne la voit [arbitrage].
rules-drapeau-ruling-reverse = L'ordre d'un duel s'inverse après tous les bonus, et une égalité reste une égalité. Deux inversions s'annulent [arbitrage].
rules-drapeau-ruling-duel-bonus = En duel, les bonus d'un navire modifient la valeur de sa carte avant la comparaison [arbitrage].
rules-drapeau-ruling-prize = Seul l'attaquant choisit sa prise dans un duel. Un défenseur qui gagne prend une carte au hasard [arbitrage].
rules-drapeau-ruling-aimed = Une spéciale vous vise si elle vous désigne en particulier. Celle qui touche tous les rivaux ne vise personne [arbitrage].
rules-drapeau-ruling-block = Vous décidez de contrer avant tout effet. Une spéciale contrée est perdue avec tous ses effets, et un combat contré coûte quand même l'action [arbitrage].
rules-drapeau-ruling-flight-loss = Un pouvoir qui sauve votre carte Trésor quand vous fuyez s'applique d'office. Il vous faut quand même une carte Trésor pour fuir [arbitrage].
rules-drapeau-ruling-ally-loot = Les alliés à qui une cale est fermée peuvent toujours piller les permanentes. Si celle qui ferme la cale est pillée, la cale s'ouvre [arbitrage].
rules-drapeau-ruling-limits = Si un navire a plusieurs limites de cale ou de permanentes, la plus grande compte. Quand une limite baisse, le surplus part aussitôt. Dans une cale plus grande, quatre morceaux font toujours un trésor complet [arbitrage].
rules-drapeau-ruling-pass = Quand on se passe des cartes, chacun choisit avant que rien ne bouge. Un pirate qui n'en a pas ne fait que recevoir. À gauche se trouve le joueur suivant [arbitrage].
rules-drapeau-ruling-stall = Un pirate qui perd son action pioche quand même, et peut toujours gagner. Les actions perdues ne se cumulent pas [arbitrage].
rules-drapeau-ruling-salvage = Une carte ne reprend jamais un de ses propres exemplaires dans la défausse. Tout le monde voit la carte reprise [arbitrage].
rules-drapeau-ruling-hands = Une carte Aventure qui change de main est vue des deux pirates, et une carte défaussée, de tout le monde [arbitrage].
