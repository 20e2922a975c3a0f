# Moves. These are also shown beside a greyed choice, and take no arguments.
oriflamme-why-unreadable = Ce n'est pas un coup d'Oriflamme.
oriflamme-why-game-over = La partie est terminée.
oriflamme-why-not-in-hand = Cette carte n'est pas dans votre main.
oriflamme-why-empty-line = La File est vide : sa première carte se pose à gauche.
oriflamme-why-not-own-slot = Vous ne pouvez empiler que sur l'une de vos cartes.
oriflamme-why-beyond-archer = L'Archer n'atteint que la première ou la dernière carte de la File.
oriflamme-why-beyond-soldier = Le Soldat ne frappe qu'une carte voisine.
oriflamme-why-beyond-spy = L'Espion ne vole que la famille d'une carte voisine.
oriflamme-why-beyond-assassination = L'Assassinat doit viser une autre carte de la File.
oriflamme-why-cannot-copy = Le Changeforme ne copie qu'une carte voisine révélée, autre qu'un Changeforme.
oriflamme-why-cannot-shift = Le Décret royal doit déplacer une autre carte vers un nouvel emplacement.
oriflamme-why-cannot-stack = Une carte ne peut être déplacée que sur une autre carte de sa famille.
oriflamme-why-no-house-rule = Sans la règle maison, le Décret royal ne peut pas empiler de cartes.
oriflamme-why-must-act = Une carte révélée doit utiliser sa capacité.
oriflamme-why-expected-place = Il faut maintenant poser une carte.
oriflamme-why-expected-decide = Il faut maintenant attendre ou révéler.
oriflamme-why-expected-target = Il faut maintenant choisir une cible.
oriflamme-why-expected-copy = Il faut maintenant choisir la carte à copier.
oriflamme-why-expected-shift = Il faut maintenant déplacer une carte.

# Start positions.
oriflamme-why-shape = { $where } : { $fault }
oriflamme-why-seat-count = { $where } : Oriflamme se joue de { $least } à { $most } familles, et non à { $count }.
oriflamme-why-no-such-seat = { $where } : La place { $seat } n'existe pas.
oriflamme-why-one-each = { $where } : Il faut une entrée pour chacune des { $count } familles.
oriflamme-why-hand-too-small = { $where } : Cette main a trop peu de cartes pour les manches restantes : il en faut au moins { $count }.
oriflamme-why-mixed-stack = { $where } : Une pile ne peut pas mêler deux familles.
oriflamme-why-face-up = { $where } : « { $card } » est une intrigue, et ne peut pas rester face visible.
oriflamme-why-card-twice = { $where } : La famille de la place { $seat } a deux fois « { $card } ».
