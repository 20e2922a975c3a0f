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

# At most 135 characters.
oriflamme-text-archer = Élimine la première ou la dernière carte de la File, même l'une des vôtres ou lui-même. Vous gagnez 1.
oriflamme-text-soldier = Élimine une carte voisine. Il le doit, même s'il n'est entouré que des vôtres. Vous gagnez 1.
oriflamme-text-spy = Vole 1 point d'Influence à la famille d'une carte voisine (jamais sur la carte).
oriflamme-text-heir = Vous gagnez 2, sauf si un autre Héritier est visible dans la File.
oriflamme-text-lord = Vous gagnez 1, plus 1 par carte voisine de votre famille, révélée ou non.
oriflamme-text-shapeshifter = Utilise la capacité d'une carte voisine révélée (sauf un Changeforme), depuis son propre emplacement et sous son propre nom.
oriflamme-text-assassination = Élimine n'importe quelle autre carte non recouverte, et vous gagnez 1. Il est ensuite défaussé.
oriflamme-text-decree = Déplace une autre carte non recouverte, avec ses points, vers un nouvel emplacement de la File. Il est ensuite défaussé.
oriflamme-text-conspiracy = Rapporte le double des points posés dessus (3 rapportent 6 en tout). Il est ensuite défaussé.
oriflamme-text-ambush = Si un adversaire l'élimine, vous gagnez 4 et sa carte est défaussée. Révélée par vous : 1, et défaussée. Ses points sont perdus.

# At most 45 characters.
oriflamme-gist-archer = Élimine la première ou la dernière
oriflamme-gist-soldier = Élimine une carte voisine
oriflamme-gist-spy = Vole 1 à une famille voisine
oriflamme-gist-heir = +2 si seul Héritier révélé
oriflamme-gist-lord = +1, et +1 par voisine à vous
oriflamme-gist-shapeshifter = Copie une voisine révélée
oriflamme-gist-assassination = Élimine une carte au choix, une fois
oriflamme-gist-decree = Déplace une carte, une fois
oriflamme-gist-conspiracy = Double ses points, une fois
oriflamme-gist-ambush = +4 si un adversaire l'élimine

oriflamme-option-lord_counts_covered = Le Seigneur compte les cartes recouvertes
oriflamme-option-lord_counts_covered-text = Le Seigneur gagne 1 pour chaque carte d'une pile voisine de sa famille, et pas seulement pour celle du dessus.
oriflamme-option-decree_may_stack = Le Décret royal peut empiler
oriflamme-option-decree_may_stack-text = Le Décret royal peut aussi poser la carte déplacée sur une autre carte de la même famille qu'elle (sauf sur le Décret).
oriflamme-option-tie_counts_tops = Seules les cartes du dessus départagent
oriflamme-option-tie_counts_tops-text = Les cartes recouvertes ne comptent pas pour départager une égalité. C'est la règle propre à Alliance.
