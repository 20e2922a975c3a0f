# Reminders
coach-drapeau-draw = Piochez d'abord. Les cartes Trésor remplissent votre cale ; les cartes Aventure servent à se battre.
coach-drapeau-draw-island = La mer a déposé du butin sur l'île. Là, vous voyez tout et vous choisissez ; dans une pioche, on prend à l'aveugle.
coach-drapeau-draw-full = Votre cale est pleine : une carte Trésor de plus, et il faudra en jeter une. L'échange peut en valoir la peine.
coach-drapeau-draw-unarmed = Votre main est presque vide, et vos rivaux le voient. Des cartes Aventure vous rendraient plus difficile à piller.
coach-drapeau-draw-close = { $medium ->
    [spoken] Il ne vous manque qu'un morceau. Le mémo dit si vous l'avez vu passer. Gardez une carte forte pour le duel final.
   *[screen] Il ne vous manque qu'un morceau. Le mémo (m) dit si vous l'avez vu passer. Gardez une carte forte pour le duel final.
    }
coach-drapeau-draw-close-flag = Il ne vous manque qu'un morceau, et vous avez le Drapeau noir : trouvez-le ce tour-ci, et vous gagnez aussitôt.
coach-drapeau-act = À vous d'agir. Un duel rapporte un morceau au hasard ; un abordage, celui de votre choix. Les navires qui ont peu de cartes en main sont les proies les plus faciles.
coach-drapeau-act-close = Il ne vous manque qu'un morceau. Si un rival l'a, un abordage permet de le choisir ; mais un combat perdu peut vous coûter l'un des vôtres.
coach-drapeau-act-lay = Vous avez une permanente en main. La poser coûte votre action, mais elle vous servira à chaque tour.
coach-drapeau-act-unarmed = Sans carte en main, pas de duel. Mais qui aborde en pioche : voilà de quoi vous refaire.
coach-drapeau-act-complete = Votre trésor est complet ! Après cette action viendra le duel final : gardez votre carte la plus forte ou la plus faible. Une Mutinerie donne une chance de plus.
coach-drapeau-act-complete-flag = Votre trésor est complet et vous détenez le Drapeau noir : passez, et c'est gagné !
coach-drapeau-take = Prenez un morceau du trésor le plus avancé de votre cale.
coach-drapeau-give = Donnez le morceau qui vous sert le moins.
coach-drapeau-jettison = Jetez le morceau qui vous sert le moins. Il s'échouera sur l'île, où n'importe qui pourra le trouver.
coach-drapeau-sink = Coulez un morceau du trésor le plus avancé de votre rival, ou un qui vous manque : il s'échouera sur l'île.
coach-drapeau-commit = Il faudra deviner quelle carte est la plus forte. Plus la vôtre est proche de { $lowest } ou de { $highest }, plus c'est facile.
coach-drapeau-commit-defending = L'attaquant jugera d'après sa propre carte. Une carte très forte, très faible, ou un Perroquet a le plus de chances de le tromper.
coach-drapeau-claim = Dites vrai ou mentez, à votre guise : l'important, c'est que l'attaquant se trompe.
coach-drapeau-call = L'annonce est peut-être un mensonge. Fiez-vous à votre carte : si elle est forte, l'autre est sans doute plus faible.
coach-drapeau-flight = Fuir coûte un morceau, que vous choisissez. Si vous perdez le combat, c'est l'attaquant qui choisit, et ses alliés se servent aussi.
coach-drapeau-rally = Un allié apporte une carte. Si son camp gagne, il partage le butin ; s'il perd, un de ses morceaux tombe à la mer.
coach-drapeau-rally-unarmed = Sans carte à apporter, prendre parti n'est qu'un pari sur le vainqueur. Un allié vaincu perd un morceau.
coach-drapeau-muster = Engager ne coûte rien : les cartes que vous ne retournez pas reviennent dans votre main.
coach-drapeau-combat = Votre camp est mené. Une carte retournée est défaussée : n'en retournez que si la victoire reste possible.
coach-drapeau-loot = Prenez une carte Trésor pour approcher du but, ou une permanente pour vous renforcer.
coach-drapeau-pick-permanent = Brûlez la permanente qui sert le plus à votre ennemi.
coach-drapeau-guard = Contrer vous coûte la permanente. Faites-le si ce que vous risquez vaut davantage.

# Traps
coach-drapeau-trap-breaks-up = Ce morceau appartient à votre trésor le plus avancé. Une autre carte vous coûterait moins.
coach-drapeau-trap-risks-treasure = Votre trésor est déjà complet. Si vous perdez ce combat, on peut vous en prendre un morceau avant qu'il ne compte.
coach-drapeau-trap-guessing = Vous n'avez que des cartes moyennes : il faudrait deviner au hasard. Une erreur vous coûte une carte Trésor.
coach-drapeau-trap-unarmed = Votre main est vide : vous ne pourrez pas aider. Si ce camp perd, un de vos morceaux tombe à la mer.
coach-drapeau-trap-middling = Avec une carte moyenne, un duel se joue à pile ou face. Vous avez mieux : une carte très forte ou très faible.
coach-drapeau-trap-long-odds = Regardez votre carte : vous pariez sur le moins probable. L'annonce peut très bien être un mensonge.
coach-drapeau-trap-gives-up = Vos cartes cachées suffisent à mettre votre camp en tête. Si personne n'en retourne, il a perdu.
