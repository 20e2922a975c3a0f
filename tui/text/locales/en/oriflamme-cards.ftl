oriflamme-name-archer = Archer
oriflamme-name-soldier = Soldier
oriflamme-name-spy = Spy
oriflamme-name-heir = Heir
oriflamme-name-lord = Lord
oriflamme-name-shapeshifter = Shapeshifter
oriflamme-name-assassination = Assassination
oriflamme-name-decree = Royal Decree
oriflamme-name-conspiracy = Conspiracy
oriflamme-name-ambush = Ambush

# At most 135 characters.
oriflamme-text-archer = Eliminates the first or the last card of the Line, even one of yours or itself. You gain 1.
oriflamme-text-soldier = Eliminates an adjacent card. It must, even if only yours are beside it. You gain 1.
oriflamme-text-spy = Steals 1 Influence from the owner of an adjacent card (never from the card).
oriflamme-text-heir = You gain 2 if no other Heir is face up and uncovered.
oriflamme-text-lord = You gain 1, plus 1 for each adjacent card of your family, face up or down.
oriflamme-text-shapeshifter = Uses the ability of an adjacent face-up card (not a Shapeshifter), from its own slot and under its own name.
oriflamme-text-assassination = Eliminates any other uncovered card, and you gain 1. Then it is discarded.
oriflamme-text-decree = Moves another uncovered card, with its points, to a new slot in the Line. Then it is discarded.
oriflamme-text-conspiracy = Pays double the points on it (3 pay 6 in all). Then it is discarded.
oriflamme-text-ambush = If an opponent eliminates it, you gain 4 and their card is discarded. Revealed by you: 1, and discarded. Its points are lost.

# At most 45 characters.
oriflamme-gist-archer = Eliminates the first or last card
oriflamme-gist-soldier = Eliminates an adjacent card
oriflamme-gist-spy = Steals 1 from a neighbour
oriflamme-gist-heir = +2 if the only Heir face up
oriflamme-gist-lord = +1, and +1 per own card beside it
oriflamme-gist-shapeshifter = Copies a face-up neighbour
oriflamme-gist-assassination = Eliminates any card, once
oriflamme-gist-decree = Moves a card, once
oriflamme-gist-conspiracy = Pays double its points, once
oriflamme-gist-ambush = +4 if an opponent eliminates it

oriflamme-option-lord_counts_covered = The Lord counts covered cards
oriflamme-option-lord_counts_covered-text = The Lord gains 1 for every card in an adjacent stack of its family, not just for the top one.
oriflamme-option-decree_may_stack = The Royal Decree may stack
oriflamme-option-decree_may_stack-text = The Royal Decree may also put the card that it moves on top of another card of that card's family (not on the Decree).
oriflamme-option-tie_counts_tops = Only top cards break a tie
oriflamme-option-tie_counts_tops-text = Covered cards do not count for the tie-break. This is Alliance's own rule.
