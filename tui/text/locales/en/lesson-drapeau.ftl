lesson-drapeau-about = Pirates race to piece a treasure together, by digging, duelling and boarding each other's ships. Lies are allowed.

lesson-drapeau-hold-title = The treasure and the hold
lesson-drapeau-hold-about = The goal, and your first draw.
lesson-drapeau-hold-goal = Welcome aboard! You play Léa. To win, gather the { $parts } parts of one treasure in your secret hold, then beat the Black Flag, or carry it. You have { $collected } of the Aztec Gold.
lesson-drapeau-hold-dig = Your turn is a draw, then an action. Draw a Treasure card.
lesson-drapeau-hold-adventure = Those are Adventure cards: useful in a fight, but your hold has not changed.
lesson-drapeau-hold-limit = More gold! But a hold takes only { $hold_limit } cards, so you must throw something into the sea.
lesson-drapeau-hold-gold = That was gold, and you are back to { $collected } parts. Throw away a part of another treasure.
lesson-drapeau-hold-island = { $collected } parts of { $parts }. What goes into the sea is not lost: it washes up on the island, face down.

lesson-drapeau-draws-title = The island and the other draws
lesson-drapeau-draws-about = Choose where to draw.
lesson-drapeau-draws-search = You can draw from the Adventure pile, the Treasure pile or the island. On the island you see every card, in secret, and take the one you like. Search it for gold.
lesson-drapeau-draws-blind = A pile is drawn blind, and gave you no gold. On the island you choose.
lesson-drapeau-draws-take = Here is all that has washed up. Take what you need.
lesson-drapeau-draws-other = The gold is still on the island, for a rival to find.
lesson-drapeau-draws-found = { $collected } parts! Your rivals saw you search, but not what you took.
lesson-drapeau-draws-arm = You began with { $starting_hand } Adventure cards, and now your hand is empty: you are easy prey. Draw { $best_drawn } more.
lesson-drapeau-draws-unarmed = You draw only once a turn, and your hand is still empty.
lesson-drapeau-draws-armed = Each has a value, for fights. This draw is allowed only with fewer than { $full_hand } cards in hand.

lesson-drapeau-cards-title = Pirates, permanents and specials
lesson-drapeau-cards-about = Arm your ship, and play a trick.
lesson-drapeau-cards-pirate = Each pirate has a combat value, and most have a power. You are Blackbeard, with { $combat }. Press Tab at any time to read any ship or card.
lesson-drapeau-cards-lay = After drawing, you take a single action. A permanent, marked =, stays on your ship and adds its power to yours. Lay your Cannons.
lesson-drapeau-cards-passed = Passing is allowed, but Cannons in your hand add nothing to your combat value.
lesson-drapeau-cards-fight = That starts a fight, and uses up your action. Arm your ship first.
lesson-drapeau-cards-laid = Your combat value is now { $combat }. A ship carries at most { $permanent_limit } permanents. Crew cards, like the Gunner, have only their value.
lesson-drapeau-cards-special = A special, marked !, has its effect and is discarded. Tom has some gold: play Barter on him.
lesson-drapeau-cards-zoe = Zoé has no gold, and your Barter is spent.
lesson-drapeau-cards-kept = That was your only action, and Barter is still in your hand.
lesson-drapeau-cards-swap = You see his hold. Take the gold, and give him what you do not need.
lesson-drapeau-cards-poor = A poor bargain: you have no more gold than before.
lesson-drapeau-cards-swapped = { $collected } parts, without a fight. Each special says what it does when the cursor is on it.

lesson-drapeau-duel-title = Duels
lesson-drapeau-duel-about = See through a lie, then tell your own.
lesson-drapeau-duel-challenge = The winner of a duel takes a Treasure card at random from the loser. Tom has only one, and it is gold. Challenge him.
lesson-drapeau-duel-elsewhere = Your action is spent, and Tom keeps his gold. Choose Duel, then Tom.
lesson-drapeau-duel-commit = You each commit a card face down. You will win by telling whether his is higher or lower than yours. Values go from { $lowest } to { $highest }: which card makes that easy?
lesson-drapeau-duel-middling = Tom says that his card beats your { $committed }. It may, or it may not: with a middling card you can only guess.
lesson-drapeau-duel-call = The defender makes a claim, and may lie. Tom says that his card is higher than your { $committed }. True or false?
lesson-drapeau-duel-fooled = No card beats { $highest }: he lied, with a { $rival_card }. Your call was wrong, so he took your gold, though your card was the higher.
lesson-drapeau-duel-called = His gold is yours. The right call wins, whichever card is higher, so { $lowest } is as good as { $highest }. With equal values, nothing happens.
lesson-drapeau-duel-defend = Now Tom attacks you. He likes to commit a fairly high card, and bet that yours is lower, whatever you claim. Surprise him.
lesson-drapeau-duel-expected = Your { $own_card } was lower than his { $rival_card }, just as he expected, and he took some gold.
lesson-drapeau-duel-surprised = With a { $rival_card }, he did not expect to be beaten. In defence too, very high and very low cards are best: they upset the attacker's guess.

lesson-drapeau-boarding-title = Boarding
lesson-drapeau-boarding-about = Take a ship by force, and choose your loot.
lesson-drapeau-boarding-board = A boarding is a trial of strength, and its winner chooses the loot. Tom has gold among his cards. Board him.
lesson-drapeau-boarding-elsewhere = Your action is spent, and Tom's hold is out of reach. Choose Board, then Tom.
lesson-drapeau-boarding-sides = Tom did not flee, and Zoé joined him; her pirate has a bonus as an ally. Each side adds up its combat values: { $attack } against { $defence }. You need cards.
lesson-drapeau-boarding-fight = A captain commits up to { $captain_cards } cards face down, an ally { $ally_cards }. Then whichever side is behind turns a card to add its value, or gives up. The attack wins ties. Win this fight.
lesson-drapeau-boarding-beaten = Beaten, { $attack } to { $defence }, and it is your ship that is looted. Commit your strongest cards, and turn them while you are behind.
lesson-drapeau-boarding-loot = Victory, { $attack } to { $defence }! You may take a permanent from the losing captain, or look in his hold and choose. Get the gold.
lesson-drapeau-boarding-missed = The loot is a single card, and the gold is still Tom's.
lesson-drapeau-boarding-looted = { $collected } parts. Turned cards are discarded; any others go back to their owner's hand, unseen.

lesson-drapeau-allies-title = Flight and alliances
lesson-drapeau-allies-about = Run from a lost fight, and join a won one.
lesson-drapeau-allies-flee = Tom boards you, { $attack } against { $defence }, and your hand is weak. A defender may flee by throwing a Treasure card of their choice into the sea. Save your gold.
lesson-drapeau-allies-gold = You got away, but threw gold overboard. The pearl would have done.
lesson-drapeau-allies-beaten = Beaten, { $attack } to { $defence }: Tom looked in your hold and chose your gold.
lesson-drapeau-allies-fled = It cost you only a pearl. Beware: some cards and pirates forbid flight.
lesson-drapeau-allies-rally = Tom boards Zoé, { $attack } against { $defence }. Every other pirate may join a side, and winning allies get loot too. Come away with something.
lesson-drapeau-allies-out = Staying out is safe, but brings nothing.
lesson-drapeau-allies-loser = Your side lost, { $defence } to { $attack }. Only the captain is looted, but you gain nothing.
lesson-drapeau-allies-modest = Your side won, and you took nothing! Help yourself.
lesson-drapeau-allies-shared = An ally loots after the captain: a permanent of their choice, or a Treasure card at random.

lesson-drapeau-flag-title = The Black Flag
lesson-drapeau-flag-about = Whoever holds it wins without a fight.
lesson-drapeau-flag-hand-on = You hold the Black Flag (◆), but only until the end of your turn. Pass, and watch where it goes.
lesson-drapeau-flag-delayed = The flag moves only once your turn is over, and this fight would come first. Just pass.
lesson-drapeau-flag-directions = The turn goes down the list (to your left, at a table), to Tom. The flag goes up it (to your right), round to Zoé. She keeps it until the end of her own turn.
lesson-drapeau-flag-seize = Your treasure is complete! It is checked after your action: if you then hold the flag, you win at once. Zoé has it, but look at your hand.
lesson-drapeau-flag-final = Without the flag, you must beat its holder in a final duel, which you could lose. Mutiny would seize it.
lesson-drapeau-flag-fight = This fight puts your gold at risk, and cannot win you the flag. Mutiny would seize it.
lesson-drapeau-flag-won = A complete treasure and the flag: you win! Without a Mutiny, try to finish your treasure on a turn when the flag is yours.

lesson-drapeau-final-duel-title = The final duel
lesson-drapeau-final-duel-about = Lose it, then win it.
lesson-drapeau-final-duel-show = A complete treasure, but Zoé holds the flag. After your action, you will show your gold and face her in the final duel. Pass.
lesson-drapeau-final-duel-ordinary = That is an ordinary fight, which risks your gold. The final duel comes by itself, after your action.
lesson-drapeau-final-duel-try = Win this duel and you win the game. You have only middling cards, alas. Try your luck.
lesson-drapeau-final-duel-lost = { $own_card } against { $rival_card }: no call could save you, because a tie loses the final duel. Zoé takes a part at random, and the game goes on.
lesson-drapeau-final-duel-revenge = Some turns later, your treasure is whole again, and this time you have kept a good card for the duel. Win the game!
lesson-drapeau-final-duel-middling = Another middling card, another tie. With a { $lowest }, you would know that hers cannot be lower.
lesson-drapeau-final-duel-fooled = No card is lower than your { $own_card }: she was lying, with a { $rival_card }.
lesson-drapeau-final-duel-won = Nothing is lower than your { $own_card }, so she had to be lying. The Aztec Gold is yours, and so is the game!

lesson-drapeau-curtain-title = Sharing the screen
lesson-drapeau-curtain-about = Keep secrets among friends.
lesson-drapeau-curtain-lift = With friends, each hand and hold stays behind a curtain, while the others look away. Lift it with Space, then draw a Treasure card.
lesson-drapeau-curtain-adventure = The curtain is up, but those are Adventure cards: your hold has not changed.
lesson-drapeau-curtain-hide = If someone looks, h drops the curtain at once. End your turn: pass.
lesson-drapeau-curtain-fight = In a fight, each pirate picks their cards behind the curtain, in one visit. For now, just pass.
lesson-drapeau-curtain-ready = Your cards are hidden again. You know enough to play! In a game, p lets anyone peek at their own cards, m recalls where you saw each part, and ? opens the rules.

lesson-drapeau-island-title = Puzzle: the island
lesson-drapeau-island-about = Win this turn. There are several ways to the gold, and only one to the game.
lesson-drapeau-island-task = Your last part of gold lies on the island. Tom holds the flag, and wins ties. Win the game this turn, leaving nothing to luck.
lesson-drapeau-island-hint = You have a single action, and you need it for the flag. How else can you reach the island?
lesson-drapeau-island-short = You seized the flag, but your treasure was not complete.
lesson-drapeau-island-duel = Your treasure was complete, but the flag was still Tom's, and he won the final duel.
lesson-drapeau-island-missed = Your turn is over, and your treasure is not complete. You need both the gold and the flag.
lesson-drapeau-island-solved = The draw fetched the gold, which left your action free for the Mutiny.

lesson-drapeau-fog-title = Puzzle: no escape
lesson-drapeau-fog-about = Win this turn. The part that you need is in a full hold.
lesson-drapeau-fog-task = You hold the flag, and your last part of gold is in Tom's hold. Your rivals' hands are empty. Win the game this turn, leaving nothing to luck.
lesson-drapeau-fog-hint = Only a boarding lets you choose your loot. How can you keep Tom from fleeing?
lesson-drapeau-fog-duel = A duel takes a card at random at best, and you did not get the gold.
lesson-drapeau-fog-fled = Tom fled, throwing another card into the sea, and kept the gold.
lesson-drapeau-fog-close = The right idea! But you must win the fight, take the gold, and keep every part of it.
lesson-drapeau-fog-missed = Your turn is over, and the gold is still in Tom's hold.
lesson-drapeau-fog-solved = In the fog Tom could not flee, and even Zoé's help was not enough: { $attack } to { $defence }.

lesson-drapeau-cutlass-title = Puzzle: a sure thing
lesson-drapeau-cutlass-about = Win this turn. Make the final duel impossible to lose.
lesson-drapeau-cutlass-task = Your treasure is complete. Tom holds the flag, and may well have the highest card too. You have an action left: make sure of the final duel, then win it.
lesson-drapeau-cutlass-hint = With your First Mate, only a tie can beat you. Read Tom's permanents, with Tab.
lesson-drapeau-cutlass-lucky = You won, but on a guess. There is a way that cannot fail.
lesson-drapeau-cutlass-destroyed = Without his Cutlass Tom no longer wins ties, but you still have to win the final duel outright.
lesson-drapeau-cutlass-lost = You lost a part of your gold. You need a card that leaves no doubt, and a way to win a tie.
lesson-drapeau-cutlass-solved = { $own_card } against { $rival_card }, and the stolen Cutlass wins the tie. Against any lower card, your call would have been certain.

lesson-drapeau-coached-title = A coached game
lesson-drapeau-coached-about = A whole game against easy bots. The coach, who sees only what you see, warns you before a trap and suggests a move when you press i.
