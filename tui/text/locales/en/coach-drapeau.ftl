# Reminders
coach-drapeau-draw = Draw first. Treasure cards fill your hold; Adventure cards arm you for fights.
coach-drapeau-draw-island = Something has washed up on the island. There you see every card and choose, whereas a pile is drawn blind.
coach-drapeau-draw-full = Your hold is full: another Treasure card means throwing one away, though it may be a good exchange.
coach-drapeau-draw-unarmed = Your hand is nearly empty, and your rivals can see that. Adventure cards would make you harder to rob.
coach-drapeau-draw-close = { $medium ->
    [spoken] You lack a single part. The memory aid says if you have seen it. Keep a high card for the final duel.
   *[screen] You lack a single part. The memory aid (m) says if you have seen it. Keep a high card for the final duel.
    }
coach-drapeau-draw-close-flag = You lack a single part, and you hold the Black Flag: find that part this turn, and you win at once.
coach-drapeau-act = Now act. A duel wins a random part; a boarding, the part of your choice. Ships with few cards in hand are the easiest prey.
coach-drapeau-act-close = You lack a single part. If a rival has it, a boarding lets you choose it; but losing a fight could cost you one of yours.
coach-drapeau-act-lay = You hold a permanent. Laying it uses your action, but it then helps you in every later turn.
coach-drapeau-act-unarmed = With no card in hand you cannot duel. But whoever boards draws cards: it is your way back.
coach-drapeau-act-complete = Your treasure is complete! After this action comes the final duel: keep your highest or lowest card for it. A Mutiny gives you another chance.
coach-drapeau-act-complete-flag = Your treasure is complete and you hold the Black Flag: pass, and you win!
coach-drapeau-take = Take a part of the treasure that you have most of.
coach-drapeau-give = Give away the part that you need least.
coach-drapeau-jettison = Throw away the part that you need least. It will wash up on the island, where anyone can find it.
coach-drapeau-sink = Sink a part of the treasure that your rival has most of, or one that you need: it will wash up on the island.
coach-drapeau-commit = You will have to tell which card is higher. The closer yours is to { $lowest } or { $highest }, the easier that is.
coach-drapeau-commit-defending = The attacker will judge by their own card. A very high or very low one, or a Parrot, is the most likely to fool them.
coach-drapeau-claim = Tell the truth or lie, as you please: what matters is that the attacker calls it wrong.
coach-drapeau-call = The claim may be a lie. Trust your own card: if it is high, theirs is probably lower.
coach-drapeau-flight = Fleeing costs the part of your choice. Losing the fight costs the part of theirs, and more if they have allies.
coach-drapeau-rally = An ally brings one card. If that side wins, you share the loot; if it loses, a part of yours goes overboard.
coach-drapeau-rally-unarmed = You have no card to bring, so joining is only a bet on the winner. A losing ally loses a part.
coach-drapeau-muster = Committing costs nothing: the cards that you do not turn come back to your hand.
coach-drapeau-combat = Your side is behind. A turned card is discarded, so turn one only if you can still win.
coach-drapeau-loot = Take a Treasure card to get closer to winning, or a permanent to get stronger.
coach-drapeau-pick-permanent = Burn the permanent that serves your enemy best.
coach-drapeau-guard = Blocking costs you the permanent. Do it if what you would lose is worth more.

# Traps
coach-drapeau-trap-breaks-up = That part belongs to the treasure that you have most of. Another card would cost you less.
coach-drapeau-trap-risks-treasure = Your treasure is already complete. If you lose this fight, you can lose a part before it counts.
coach-drapeau-trap-guessing = You have only middling cards, so your call would be a guess. A wrong one costs you a Treasure card.
coach-drapeau-trap-unarmed = Your hand is empty, so you cannot help. If this side loses, a part of yours goes overboard.
coach-drapeau-trap-middling = A middling card leaves a duel to luck. You hold a better one: very high or very low.
coach-drapeau-trap-long-odds = Look at your own card: you are betting on what is least likely. The claim may well be a lie.
coach-drapeau-trap-gives-up = Your face-down cards are enough to put your side ahead. If nobody turns one, your side loses.
