# Moves. These are also shown beside a greyed choice, and take no arguments.
oriflamme-why-unreadable = This is not a move of Oriflamme.
oriflamme-why-game-over = The game is over.
oriflamme-why-not-in-hand = That card is not in your hand.
oriflamme-why-empty-line = The Line is empty: its first card goes on the left.
oriflamme-why-not-own-slot = You may only stack on one of your own cards.
oriflamme-why-beyond-archer = The Archer only hits the first or the last card of the Line.
oriflamme-why-beyond-soldier = The Soldier only strikes an adjacent card.
oriflamme-why-beyond-spy = The Spy only steals from the owner of an adjacent card.
oriflamme-why-beyond-assassination = The Assassination must aim at another card of the Line.
oriflamme-why-cannot-copy = The Shapeshifter only copies a face-up neighbour, and never a Shapeshifter.
oriflamme-why-cannot-shift = The Royal Decree must move another card to a new place.
oriflamme-why-cannot-stack = A card may only be moved onto another card of its own family.
oriflamme-why-no-house-rule = Without the house rule, the Royal Decree cannot stack cards.
oriflamme-why-must-act = A face-up card must use its ability.
oriflamme-why-expected-place = A card must be placed now.
oriflamme-why-expected-decide = The choice now is to wait or to reveal.
oriflamme-why-expected-target = A target must be chosen now.
oriflamme-why-expected-copy = A card to copy must be chosen now.
oriflamme-why-expected-shift = A card must be moved now.

# Start positions.
oriflamme-why-shape = { $where }: { $fault }
oriflamme-why-seat-count = { $where }: Oriflamme is for { $least } to { $most } families, not { $count }.
oriflamme-why-no-such-seat = { $where }: There is no seat { $seat }.
oriflamme-why-one-each = { $where }: There must be one entry for each of the { $count } families.
oriflamme-why-hand-too-small = { $where }: This hand is too small for the rounds left: it needs at least { $count }.
oriflamme-why-mixed-stack = { $where }: A stack cannot hold cards of two families.
oriflamme-why-face-up = { $where }: “{ $card }” is an intrigue, and cannot lie face up.
oriflamme-why-card-twice = { $where }: The family in seat { $seat } has “{ $card }” twice.
