# Reminders
coach-oriflamme-place = Place a card. The left end acts first; a Soldier or a Spy wants a rival beside it, and a Lord wants your own cards.
coach-oriflamme-place-first = You start the Line. A card placed early has the most rounds to earn in, and the most time to be struck.
coach-oriflamme-place-stack = Place a card at an end, or on one of yours. Stacking is the only way into the middle of the Line, but the covered card stops playing.
coach-oriflamme-place-lord = You have a card at the end of the Line. Your Lord would earn more beside it.
coach-oriflamme-place-heir = A rival's Heir is face up. Yours would earn nothing while it stays, but revealing yours would stop it from earning too.
coach-oriflamme-place-cover = A rival's revealed card can strike this one, and its points would be lost. You could cover it with another card, or reveal it in time.
coach-oriflamme-place-late = Only one round follows this one. A Conspiracy has little time left to grow: think of how you will collect your points.
coach-oriflamme-place-last = The last round: place a card that pays at once, and leave your hidden points uncovered.
coach-oriflamme-decide-character = Once revealed, a character acts every round. Waiting adds just a point, but keeps your rivals guessing.
coach-oriflamme-decide-conspiracy = Each wait adds a point, which a Conspiracy doubles. No revealed card threatens it, but a hidden one might.
coach-oriflamme-decide-intrigue = This card acts only once, then is discarded. Reveal it when it has a target that is worth it; meanwhile it gathers points.
coach-oriflamme-decide-threatened = This rival card can strike yours. If you wait and it does, your card is lost with its points, before it has acted.
coach-oriflamme-decide-ambush = An Ambush is best left waiting: it pays { $ambush_pays } if a rival eliminates it.
coach-oriflamme-decide-last = The last round: points left on a card will count for nothing.
coach-oriflamme-target = Aim at what earns a rival the most. A face-up card is never an Ambush.
coach-oriflamme-steal = Rob the rival who is ahead, if you can.
coach-oriflamme-copy = Copy the neighbour whose ability does most for you. The choice is for this round only.
coach-oriflamme-shift = A card moved from the Decree's left to its right acts again; the other way, it does not act this round. Or bring a rival's Soldier beside its own family.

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
