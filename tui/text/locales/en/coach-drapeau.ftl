# Reminders
coach-drapeau-draw = Draw first. Treasure cards fill your hold; Adventure cards arm you for fights; the island lets you choose.
coach-drapeau-act = Now act. A permanent makes you stronger for good; a duel takes a random part; a boarding, the part of your choice. The memory aid (m) says where you last saw each.
coach-drapeau-tip-start = From { $least } to { $most } pirates can play. Each starts with a single Treasure card, and the first to play has the flag. Draw: Treasure cards fill your hold, and Adventure cards arm you.
coach-drapeau-tip-empty = Draw first. An empty source cannot be chosen, but when the Adventure pile runs out, the discards are shuffled to replace it.
coach-drapeau-tip-needs = Now act. To duel, you need a card in hand, and the defender a Treasure card; a defender with an empty hand draws. To be boarded, a ship needs a Treasure card or a permanent.
coach-drapeau-tip-specials = Now act. A special needs something to act on, or it is greyed. The Spyglass shows every hold, the Tavern draws cards, and the Storm sinks a rival's part. Tab reads any card or pirate.
coach-drapeau-act-complete = Your treasure is complete! After this action comes the final duel: keep your highest or lowest card for it, or seize the flag if you can.
coach-drapeau-act-complete-flag = Your treasure is complete and you hold the Black Flag: pass, and you win!
coach-drapeau-take = Take a part of the treasure that you have most of.
coach-drapeau-give = Give away the part that you need least.
coach-drapeau-jettison = Throw away the part that you need least. It will wash up on the island, where anyone can find it.
coach-drapeau-commit = You will have to tell which card is higher. The closer yours is to { $lowest } or { $highest }, the easier that is.
coach-drapeau-commit-defending = The attacker will judge by their own card. A very high or very low one is the most likely to surprise them.
coach-drapeau-claim = Tell the truth or lie, as you please: what matters is that the attacker calls it wrong.
coach-drapeau-call = The claim may be a lie. Trust your own card: if it is high, theirs is probably lower.
coach-drapeau-flight = Fleeing costs the part of your choice. Losing the fight costs the part of theirs, and more if they have allies.
coach-drapeau-rally = An ally risks only the card that they turn, and shares the loot. Join the likely winner, or stop whoever is close to a treasure.
coach-drapeau-muster = Committing costs nothing: the cards that you do not turn come back to your hand.
coach-drapeau-combat = Your side is behind. A turned card is discarded, so turn one only if you can still win.
coach-drapeau-loot = Take a Treasure card to get closer to winning, or a permanent to get stronger.

# Traps
coach-drapeau-trap-breaks-up = That part belongs to the treasure that you have most of. Another card would cost you less.
coach-drapeau-trap-risks-treasure = Your treasure is already complete. If you lose this fight, you can lose a part before it counts.
coach-drapeau-trap-guessing = You have only middling cards, so your call would be a guess. A wrong one costs you a Treasure card.
coach-drapeau-trap-unarmed = Your hand is empty, so you can commit no card. If the boarding fails, it is your ship that is looted.
coach-drapeau-trap-middling = A middling card leaves a duel to luck. You hold a better one: very high or very low.
coach-drapeau-trap-long-odds = Look at your own card: you are betting on what is least likely. The claim may well be a lie.
coach-drapeau-trap-gives-up = Your face-down cards are enough to put your side ahead. If nobody turns one, your side loses.
