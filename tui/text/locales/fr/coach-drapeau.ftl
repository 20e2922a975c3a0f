# Reminders
coach-drapeau-draw = Piochez d'abord. Les cartes Trésor remplissent la cale ; les cartes Aventure servent à se battre ; sur l'île, vous choisissez.
coach-drapeau-act = À vous d'agir. Une permanente vous renforce pour de bon ; un duel rapporte un morceau au hasard ; un abordage, celui de votre choix. Le mémo (m) dit où vous avez vu chacun.
coach-drapeau-tip-start = On joue de { $least } à { $most } pirates. Chacun part avec une seule carte Trésor, et qui commence a le drapeau. Piochez : les cartes Trésor remplissent la cale, les cartes Aventure vous arment.
coach-drapeau-tip-empty = Piochez d'abord. On ne choisit pas une source vide, mais quand la pioche Aventure s'épuise, la défausse est mélangée et la remplace.
coach-drapeau-tip-needs = Agissez. Un duel demande une carte dans votre main, et une carte Trésor en face ; un défenseur sans main pioche. Pour être abordé, un navire doit avoir une carte Trésor ou une permanente.
coach-drapeau-tip-specials = Agissez. Une spéciale sans objet est grisée. La Longue-vue montre les cales, la Taverne fait piocher, la Tempête coule un morceau adverse. Tab permet de lire toute carte et tout pirate.
coach-drapeau-act-complete = Votre trésor est complet ! Après cette action viendra le duel final : gardez votre carte la plus forte ou la plus faible, ou emparez-vous du drapeau.
coach-drapeau-act-complete-flag = Votre trésor est complet et vous détenez le Drapeau noir : passez, et c'est gagné !
coach-drapeau-take = Prenez un morceau du trésor le plus avancé de votre cale.
coach-drapeau-give = Donnez le morceau qui vous sert le moins.
coach-drapeau-jettison = Jetez le morceau qui vous sert le moins. Il s'échouera sur l'île, où n'importe qui pourra le trouver.
coach-drapeau-commit = Il faudra deviner quelle carte est la plus forte. Plus la vôtre est proche de { $lowest } ou de { $highest }, plus c'est facile.
coach-drapeau-commit-defending = L'attaquant jugera d'après sa propre carte. Une carte très forte ou très faible a le plus de chances de le surprendre.
coach-drapeau-claim = Dites vrai ou mentez, à votre guise : l'important, c'est que l'attaquant se trompe.
coach-drapeau-call = L'annonce est peut-être un mensonge. Fiez-vous à votre carte : si elle est forte, l'autre est sans doute plus faible.
coach-drapeau-flight = Fuir coûte un morceau, que vous choisissez. Si vous perdez le combat, c'est l'attaquant qui choisit, et ses alliés se servent aussi.
coach-drapeau-rally = Un allié ne risque que la carte qu'il retourne, et a sa part du butin. Ralliez le plus fort, ou freinez qui touche au but.
coach-drapeau-muster = Engager ne coûte rien : les cartes que vous ne retournez pas reviennent dans votre main.
coach-drapeau-combat = Votre camp est mené. Une carte retournée est défaussée : n'en retournez que si la victoire reste possible.
coach-drapeau-loot = Prenez une carte Trésor pour approcher du but, ou une permanente pour vous renforcer.

# Traps
coach-drapeau-trap-breaks-up = Ce morceau appartient à votre trésor le plus avancé. Une autre carte vous coûterait moins.
coach-drapeau-trap-risks-treasure = Votre trésor est déjà complet. Si vous perdez ce combat, on peut vous en prendre un morceau avant qu'il ne compte.
coach-drapeau-trap-guessing = Vous n'avez que des cartes moyennes : il faudrait deviner au hasard. Une erreur vous coûte une carte Trésor.
coach-drapeau-trap-unarmed = Votre main est vide : vous n'engagerez aucune carte. Si l'abordage échoue, c'est votre navire qui est pillé.
coach-drapeau-trap-middling = Avec une carte moyenne, un duel se joue à pile ou face. Vous avez mieux : une carte très forte ou très faible.
coach-drapeau-trap-long-odds = Regardez votre carte : vous pariez sur le moins probable. L'annonce peut très bien être un mensonge.
coach-drapeau-trap-gives-up = Vos cartes cachées suffisent à mettre votre camp en tête. Si personne n'en retourne, il a perdu.
