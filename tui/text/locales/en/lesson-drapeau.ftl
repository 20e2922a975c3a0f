lesson-drapeau-about = Pirates race to piece a treasure together, by digging, duelling and boarding each other's ships. Lies are allowed.

lesson-drapeau-hold-title = The treasure
lesson-drapeau-hold-about = The goal, your hold, and your first draw.
lesson-drapeau-hold-goal = Welcome aboard, Léa! To win, gather all { $parts } parts of one treasure. Your secret hold has { $collected } parts of the Aztec Gold.
lesson-drapeau-hold-dig = A turn is a draw, then an action. Draw a Treasure card.
lesson-drapeau-hold-adventure = Those are Adventure cards, for the next lesson. Your hold has not changed.
lesson-drapeau-hold-limit = Gold! But a hold takes only { $hold_limit } cards. Throw one away.
lesson-drapeau-hold-gold = That was gold, and you are back to { $collected } parts. Throw away a part of another treasure.
lesson-drapeau-hold-island = It washes up on the island, where anyone may pick a card instead of drawing.

lesson-drapeau-cards-title = Your pirate and your cards
lesson-drapeau-cards-about = Meet your pirate, and arm your ship.
lesson-drapeau-cards-pirate = { $medium ->
    [spoken] Your pirate has an attack, a defence and a power. Type ship and a name to read any pirate.
   *[screen] Your pirate has an attack, a defence and a power. Tab reads any ship or card.
    }
lesson-drapeau-cards-lay = Each Adventure card has a value, for fights. A special also works once; a permanent stays. Lay your Cannons.
lesson-drapeau-cards-passed = Passing is allowed, but Cannons in your hand add nothing to your attack.
lesson-drapeau-cards-fight = That starts a fight, and uses up your only action. Arm your ship first.
lesson-drapeau-cards-laid = Your attack is now { $strength }.

lesson-drapeau-duel-title = Duels
lesson-drapeau-duel-about = See through a lie.
lesson-drapeau-duel-commit = In a duel, you each hide a card, and you win by guessing whose is higher. Values go from { $lowest } to { $highest }, but a Parrot reverses their order. Which card is safest?
lesson-drapeau-duel-middling = Tom says that his card beats your { $own_card }. It may, or it may not: with a middling card you can only guess.
lesson-drapeau-duel-call = Tom may be lying. Trust your own card: few can beat it.
lesson-drapeau-duel-fooled = Few cards beat a { $own_card }: he lied, with a { $rival_card }. You guessed wrong, so he wins, though your card was the higher.
lesson-drapeau-duel-called = The right guess wins, not the higher card. The winner takes a random Treasure card.

lesson-drapeau-boarding-title = Boarding
lesson-drapeau-boarding-about = Take a ship by force, and choose your loot.
lesson-drapeau-boarding-commit = Strength wins a boarding. Others may join a side, to share the loot; Zoé stays out. You have { $attack } against Tom's { $defence }: commit your best card.
lesson-drapeau-boarding-another = A card costs nothing until it is turned. Add the other, or stop.
lesson-drapeau-boarding-unarmed = Only your First Mate can catch Tom up. Commit it: it costs nothing until you turn it.
lesson-drapeau-boarding-fight = The side that is behind turns a card, or loses.
lesson-drapeau-boarding-beaten = Beaten, { $attack } to { $defence }, and it is your ship that is looted. Turn your First Mate.
lesson-drapeau-boarding-loot = Victory! Here you choose your prize: find Tom's gold.
lesson-drapeau-boarding-missed = The loot is a single card, and Tom still has the gold.
lesson-drapeau-boarding-looted = { $collected } parts of { $parts }!

lesson-drapeau-flag-title = The Black Flag
lesson-drapeau-flag-about = The token that you need in order to win.
lesson-drapeau-flag-hand-on = To win, you must also have the Black Flag, or beat whoever does. It is on your mast: pass, and watch it.
lesson-drapeau-flag-directions = Tom plays next, but the flag went the other way, to Zoé. She keeps it until her turn ends.
lesson-drapeau-flag-end = Later, the flag is back, and your treasure is complete. End your turn.
lesson-drapeau-flag-fight = This fight puts your gold at risk, for nothing. Pass, and you win.
lesson-drapeau-flag-won = A treasure and the flag: you win!

lesson-drapeau-final-duel-title = The final duel
lesson-drapeau-final-duel-about = Win without the flag.
lesson-drapeau-final-duel-call = With a complete treasure but no flag, your turn ends in a duel with its holder. Your card is a { $own_card }: guess right, and you win.
lesson-drapeau-final-duel-lost = This time it was true: she had a { $rival_card }. A lost final duel costs you a part, and the game goes on.
lesson-drapeau-final-duel-won = Won! Had you lost, she would have taken a part.

lesson-drapeau-curtain-title = Sharing the screen
lesson-drapeau-curtain-about = Keep your secrets among friends, and flee a boarding.
lesson-drapeau-curtain-peek = { $medium ->
    [spoken] With friends, the table is public and your cards are hidden. Tom boards you: peek at your hand (type peek, choose Léa, then type her name). If it is weak, flee.
   *[screen] With friends, the table is public and your cards are hidden. Tom boards you: peek at your hand (p, Léa, then Space). If it is weak, flee.
    }
lesson-drapeau-curtain-blind = { $medium ->
    [spoken] You chose without knowing your cards. Look at them first: type peek, choose Léa, then type her name.
   *[screen] You chose without knowing your cards. Look at them first: press p, choose Léa, then press Space.
    }
lesson-drapeau-curtain-weak = Your only card is a weak one, and Tom has several. If he wins, he will choose your gold. Flee.
lesson-drapeau-curtain-throw = Fleeing costs a part. Keep your gold.
lesson-drapeau-curtain-gold = You got away, but threw gold overboard. The pearl would have done.
lesson-drapeau-curtain-ready = { $medium ->
    [spoken] If someone looks, typing hide drops the curtain. In a game, typing rules opens the rules.
   *[screen] If someone looks, h drops the curtain. In a game, ? opens the rules.
    }

lesson-drapeau-draws-title = The island and the other draws
lesson-drapeau-draws-about = Choose where to draw.
lesson-drapeau-draws-search = You can draw from the Adventure pile, the Treasure pile or the island. On the island you see every card, in secret, and take the one you like. Search it for gold.
lesson-drapeau-draws-blind = A pile is drawn blind, and gave you no gold. On the island you choose.
lesson-drapeau-draws-take = Here is all that has washed up. Take what you need.
lesson-drapeau-draws-other = The gold is still on the island, for a rival to find.
lesson-drapeau-draws-found = { $collected } parts! Your rivals saw you search, but not what you took.
lesson-drapeau-draws-arm = You began with { $starting_hand } Adventure cards, and now your hand is empty: you are easy prey. Draw { $best_drawn } more.
lesson-drapeau-draws-unarmed = You draw only once a turn, and your hand is still empty.
lesson-drapeau-draws-armed = You can fight again. This draw is allowed only with fewer than { $full_hand } cards in hand.

lesson-drapeau-specials-title = Specials
lesson-drapeau-specials-about = Get a part without a fight.
lesson-drapeau-specials-barter = A special can be played for its effect, or kept for its value in a fight. Tom has some gold: play Barter on him.
lesson-drapeau-specials-zoe = Zoé has no gold, and your Barter is spent.
lesson-drapeau-specials-kept = That was your only action, and Barter is still in your hand.
lesson-drapeau-specials-swap = You see his hold. Take the gold.
lesson-drapeau-specials-give = Now give him what you do not need.
lesson-drapeau-specials-poor = A poor bargain: you have no more gold than before.
lesson-drapeau-specials-swapped = { $medium ->
    [spoken] { $collected } parts, without a fight. In a game, the memory aid recalls where you last saw each part.
   *[screen] { $collected } parts, without a fight. In a game, the memory aid (m) recalls where you last saw each part.
    }

lesson-drapeau-defence-title = Defending in a duel
lesson-drapeau-defence-about = Make the attacker guess wrong.
lesson-drapeau-defence-defend = Tom challenges you. He likes to hide a high card, and to bet that yours is lower, whatever you claim. Read your cards, and make him guess wrong.
lesson-drapeau-defence-expected = Your { $own_card } was lower than his { $rival_card }, just as he bet, and he took some gold. One of your cards changes that.
lesson-drapeau-defence-surprised = The Parrot reverses the order, so your { $own_card } counted as higher than his { $rival_card }. Remember it when you attack: no bet is ever certain.

lesson-drapeau-allies-title = Alliances
lesson-drapeau-allies-about = Join a boarding, and share the loot.
lesson-drapeau-allies-rally = Tom boards Zoé. An ally brings one card, and shares the loot; but a losing ally loses a part. Join a side, and come away with something.
lesson-drapeau-allies-help = Your Mercenary is at his best as an ally. See that your side wins, then take your share.
lesson-drapeau-allies-out = Staying out is safe, and wise with a weak hand. But your Mercenary is made for this.
lesson-drapeau-allies-modest = Your side won, and you took nothing! Help yourself.
lesson-drapeau-allies-loser = Your side lost, and a part of your gold went overboard. Commit your Mercenary, and turn it.
lesson-drapeau-allies-shared = An ally loots after the captain: a permanent of their choice, or a Treasure card at random.

lesson-drapeau-island-title = Puzzle: a fair trade
lesson-drapeau-island-about = Win this turn. You have only gold to offer.
lesson-drapeau-island-task = You hold the flag, and your last part of gold is in Tom's hold. There is none on the island. Win the game this turn, leaving nothing to luck.
lesson-drapeau-island-hint = Barter takes a card, but you must give one back. Where can you find one to spare?
lesson-drapeau-island-short = You had no card to spare, so Barter could not bring you more gold.
lesson-drapeau-island-duel = A duel takes a card at random at best, and you did not get the gold.
lesson-drapeau-island-fled = Tom fled, throwing another card into the sea, and kept the gold.
lesson-drapeau-island-missed = Your turn is over, and your treasure is not complete.
lesson-drapeau-island-solved = A worthless pearl from the island paid for the gold.

lesson-drapeau-fog-title = Puzzle: no escape
lesson-drapeau-fog-about = Win this turn. The part that you need is in a full hold.
lesson-drapeau-fog-task = You hold the flag, and your last part of gold is in Tom's hold. Your rivals' hands are empty. Win the game this turn, leaving nothing to luck.
lesson-drapeau-fog-hint = A boarding lets you choose your loot. How can you keep Tom from fleeing?
lesson-drapeau-fog-duel = A duel takes a card at random at best, and you did not get the gold.
lesson-drapeau-fog-fled = Tom fled, throwing another card into the sea, and kept the gold.
lesson-drapeau-fog-close = The right idea! But you must win the fight, take the gold, and keep every part of it.
lesson-drapeau-fog-missed = Your turn is over, and the gold is still in Tom's hold.
lesson-drapeau-fog-solved = In the fog Tom could not flee, and you won, { $attack } to { $defence }.

lesson-drapeau-cutlass-title = Puzzle: a sure thing
lesson-drapeau-cutlass-about = Win this turn. Whatever Tom does, he loses.
lesson-drapeau-cutlass-task = You are Blackbeard, with the flag. Tom's only Treasure card is your last part of gold, and his hand is empty. Win the game this turn, leaving nothing to luck.
lesson-drapeau-cutlass-hint = { $medium ->
    [spoken] Read Tom's permanent, and your own pirate's power. What would he have to throw away in order to flee?
   *[screen] Read Tom's permanent, and your own pirate's power, with Tab. What would he have to throw away in order to flee?
    }
lesson-drapeau-cutlass-blocked = Tom's Lucky Charm cancelled your special, and your action is spent.
lesson-drapeau-cutlass-duel = You each drew a card for the duel, and it was a tie. A duel always leaves room for luck.
lesson-drapeau-cutlass-close = The right idea! But you must keep every part of the gold.
lesson-drapeau-cutlass-missed = Your turn is over, and the gold is still in Tom's hold.
lesson-drapeau-cutlass-solved = To flee, Tom had to throw the gold overboard, and Blackbeard fished it out. Had he fought, he would have lost it as loot.

lesson-drapeau-coached-title = A coached game
lesson-drapeau-coached-about = A whole game against easy bots, which counts for nothing. The coach sees only what you see, warns you of traps, and gives a hint with its reason when you ask. You can review the game afterwards.
