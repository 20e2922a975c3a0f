# Reminders
coach-oriflamme-place = Place a card. The left end acts first; a Soldier or a Spy wants a rival beside it, and a Lord wants your own cards.
coach-oriflamme-tip-uncovered = You may now stack on your own card. If it is uncovered after the Line has resolved past it, it waits for the next round.
coach-oriflamme-tip-decree = Place a card. A Royal Decree must really move another card, to a slot of its own: it cannot stack it, nor leave it where it is.
coach-oriflamme-tip-no-target = Place a card. An Assassination or a Royal Decree is discarded once revealed, even with no card to aim at: do not waste one on an empty Line.
coach-oriflamme-tip-families = Place a card, and start thinking of collecting your points. With friends, up to { $most } families play by these same rules; a game for { $least } is a variant.
coach-oriflamme-place-last = The last round: place a card that pays at once, and leave your hidden points uncovered.
coach-oriflamme-decide = Waiting adds a point and keeps the secret. Revealing collects the points, and a character then acts every round. Is this card in danger?
coach-oriflamme-decide-ambush = An Ambush is best left waiting: it pays { $ambush_pays } if a rival eliminates it.
coach-oriflamme-decide-last = The last round: points left on a card will count for nothing.
coach-oriflamme-target = Aim at what earns a rival the most. A face-up card is never an Ambush.
coach-oriflamme-steal = Rob the rival who is ahead, if you can.
coach-oriflamme-copy = Move the cursor over each neighbour to see what copying it would do.
coach-oriflamme-shift = A card that crosses the Decree to the right acts again; to the left, it misses its step. Or bring a rival's Soldier beside its own family.

# Traps
coach-oriflamme-trap-must-strike-own = Only your own family is within its reach, and acting is compulsory: it would have to strike one of your cards.
coach-oriflamme-trap-strike-own = That is your own card. You would gain { $elimination_pays }, just as for a rival's, but lose the card.
coach-oriflamme-trap-early-conspiracy = That is early: a Conspiracy pays only once, and this one has { $points ->
    [0] no points
    [one] just { $points } point
    *[other] just { $points } points
    } to double. Let it ripen, unless it is in danger.
coach-oriflamme-trap-own-ambush = Revealed by you, an Ambush pays only { $wasted_ambush_pays }, and never its points. It pays { $ambush_pays } if a rival eliminates it.
coach-oriflamme-trap-ambush = That card has waited long enough to gather { $points } points. It could be an Ambush: its owner would gain { $ambush_pays }, and your card would be discarded.
coach-oriflamme-trap-wait-last = The game ends with this round. If you wait, what lies on this card ({ $points }) is never collected.
coach-oriflamme-trap-ambush-last = The game ends with this round. Unless a rival strikes it before then, your Ambush will pay nothing; revealed, it pays { $wasted_ambush_pays }.
coach-oriflamme-trap-cover-last = The game ends with this round. If this card stays covered, what lies on it ({ $points }) is never collected.
