lesson-oriflamme-about = Rival families plot for the throne, with cards laid face down in one Line. Bluff, timing and a little arithmetic.

lesson-oriflamme-first-round-title = Your first round
lesson-oriflamme-first-round-about = The goal, your hand, and placing a card.
lesson-oriflamme-first-round-goal = { $medium ->
    [spoken] Welcome! You play Léa. Whoever has the most Influence after { $rounds } rounds wins. Your hand: { $hand } secret cards, out of the same { $cards } for every family.
   *[screen] Welcome! You play Léa, family A. Whoever has the most Influence (●) after { $rounds } rounds wins. Your hand is the row of pictures: { $hand } secret cards, out of the same { $cards } for every family.
    }
lesson-oriflamme-first-round-place = { $medium ->
    [spoken] Your turn. Each round, everyone places a card face down at either end of the Line. The cards then act from left to right. Place your Heir so that it acts first.
   *[screen] Your turn: your name is lit. Each round, everyone places a card face down at either end of the Line. The cards then act from left to right. Place your Heir so that it acts first.
    }
lesson-oriflamme-first-round-right = At the right end, your Heir comes last, after Tom's and Zoé's cards. Try the left end.
lesson-oriflamme-first-round-other = That is allowed, but your Heir is still in your hand. Choose the Heir this time.
lesson-oriflamme-first-round-reveal = { $medium ->
    [spoken] Now your card comes up, whose face only you can see. A hidden card may wait or be revealed. Reveal your Heir.
   *[screen] The ▶ over the Line is on your card, whose face only you can see. A hidden card may wait or be revealed. Reveal your Heir.
    }
lesson-oriflamme-first-round-hidden = You waited. A hidden card does not act, so your Influence is still { $influence }.
lesson-oriflamme-first-round-again = { $medium ->
    [spoken] You gain { $gained }! A revealed character stays in the Line, and acts again every round. Type table to hear the Line, or card and a name to read a card.
   *[screen] You gain { $gained }! A revealed character stays in the Line, and acts again every round. Tab lets you read any card on the table.
    }

lesson-oriflamme-waiting-title = Wait or reveal
lesson-oriflamme-waiting-about = Let a Conspiracy grow, and collect in time.
lesson-oriflamme-waiting-ripen = { $medium ->
    [spoken] A card that waits gets a point. Revealing it collects its points, and a Conspiracy doubles them, once. Nothing showing threatens yours: let it grow.
   *[screen] A card that waits gets a point (●). Revealing it collects its points, and a Conspiracy doubles them, once. Nothing showing threatens yours: let it grow.
    }
lesson-oriflamme-waiting-early = Too early! It paid just { $gained }, and it is gone for good. Each round of waiting would have made it pay more.
lesson-oriflamme-waiting-harvest = Later, your Conspiracy has grown. But Tom's card was a Soldier, which eliminates a neighbour, and it acts next. What now?
lesson-oriflamme-waiting-late = Too greedy! The Soldier eliminated your Conspiracy, and the { $lost } points on it are lost.
lesson-oriflamme-waiting-paid = Just in time. Wait while it is safe, and no longer.

lesson-oriflamme-eliminating-title = Eliminating
lesson-oriflamme-eliminating-about = The Soldier always strikes.
lesson-oriflamme-eliminating-strike = { $medium ->
    [spoken] Your turn to strike. Reveal your Soldier, and eliminate Tom's Heir.
   *[screen] Your turn to strike. Reveal your Soldier, and eliminate Tom's Heir. Over the Line, ┌─┐ marks each card within its reach.
    }
lesson-oriflamme-eliminating-aim = A revealed Soldier must strike a neighbour. Choose Tom's Heir.
lesson-oriflamme-eliminating-spared = A hidden Soldier does not strike. Tom's Heir lived, and paid him { $rival_gained }.
lesson-oriflamme-eliminating-own = { $medium ->
    [spoken] That was your own Lord! Tom's Heir lived, and paid him { $rival_gained }.
   *[screen] That was your own Lord! Tom's Heir lived, and paid him { $rival_gained }. Tom's cards are marked B.
    }
lesson-oriflamme-eliminating-bounty = Each elimination earns { $elimination_pays }. But a revealed card must act: with no rival beside it, your Soldier will strike your Lord.

lesson-oriflamme-ambush-title = The Ambush
lesson-oriflamme-ambush-about = Some cards want to be hit.
lesson-oriflamme-ambush-shoot = Your Archer must eliminate the first or the last card of the Line. Tom's is loaded with points; Zoé's is face up. Choose well.
lesson-oriflamme-ambush-trap = An Ambush! Tom gains { $ambush_pays } and your Archer is discarded. A card that has waited so long is often bait.
lesson-oriflamme-ambush-bait = Wise: Tom's card is an Ambush. Hitting it would have paid him { $ambush_pays } and cost you your Archer. A card that keeps waiting may be a Conspiracy, or bait: that is the bluff.

lesson-oriflamme-stacking-title = Stacking
lesson-oriflamme-stacking-about = Shelter a card under another.
lesson-oriflamme-stacking-cover = You may also place a card on one of your own. Cover your Conspiracy, to shield it from Tom's Soldier.
lesson-oriflamme-stacking-exposed = That leaves your Conspiracy at the Soldier's mercy. Pick any card, then choose the Conspiracy's slot for it.
lesson-oriflamme-stacking-shielded = The top card took the blow. Your Conspiracy is back in play, with its points.

lesson-oriflamme-last-round-title = The last round
lesson-oriflamme-last-round-about = The end of the game, and ties.
lesson-oriflamme-last-round-end = The last round: points left on cards will be lost. Tom leads, { $rival_influence } to { $influence }. Catch him!
lesson-oriflamme-last-round-left = The { $left } points left on your card are worth nothing. Tom wins.
lesson-oriflamme-last-round-tie = { $medium ->
    [spoken] { $influence } each! A tie goes to whoever has more cards in the Line. Your Spy, under your Lord, counts too: you win, { $line } to { $rival_line }.
   *[screen] { $influence } each! A tie goes to whoever has more cards in the Line. Your Spy, which shows under your Lord, counts too: you win, { $line } to { $rival_line }.
    }

lesson-oriflamme-curtain-title = Sharing the screen
lesson-oriflamme-curtain-about = Keep your secrets among friends.
lesson-oriflamme-curtain-peek = { $medium ->
    [spoken] With friends, the table is public, so even your own card is hidden. Peek at it: type peek, choose Léa, then type her name. If it is a Conspiracy, wait; otherwise reveal it.
   *[screen] With friends, the table is public, so even your own card is hidden. Peek at it: press p, choose Léa, then press Space. If it is a Conspiracy, wait; otherwise reveal it.
    }
lesson-oriflamme-curtain-blind = { $medium ->
    [spoken] You played without knowing your card. Look at it first: type peek, choose Léa, then type her name.
   *[screen] You played without knowing your card. Look at it first: press p, choose Léa, then press Space.
    }
lesson-oriflamme-curtain-wasted = That was a Conspiracy with no points on it, so it paid nothing. Let it wait.
lesson-oriflamme-curtain-ready = { $medium ->
    [spoken] Each hand stays behind that same curtain, and typing hide drops it at once. You know enough to play! In a game, typing rules opens the rules.
   *[screen] Each hand stays behind that same curtain, and h drops it at once. You know enough to play! In a game, ? opens the rules.
    }

lesson-oriflamme-neighbours-title = Lord and Spy
lesson-oriflamme-neighbours-about = Choose your neighbours.
lesson-oriflamme-neighbours-lord = A Lord always pays, and pays more for each card of yours beside it. Place and reveal yours so that it pays { $best_paid_lord }.
lesson-oriflamme-neighbours-placed = A Lord pays only once it is revealed, and more with a card of yours beside it. The aim is { $best_paid_lord }.
lesson-oriflamme-neighbours-alone = With none of your cards beside it, it paid only { $paid_lord }.
lesson-oriflamme-neighbours-unused = Your Lord pays only once placed and revealed.
lesson-oriflamme-neighbours-rent = It will pay { $paid_lord } every round, and more with another card of yours on its other side, even a hidden one. In a stack, only the top card counts.
lesson-oriflamme-neighbours-spy = A Spy steals { $best_stolen } Influence from the owner of an adjacent card. Whom do you rob?
lesson-oriflamme-neighbours-broke = Zoé has no Influence, and points on cards cannot be stolen.
lesson-oriflamme-neighbours-robbed = What you gain, Tom loses. A Spy robs a family, never the points on a card.

lesson-oriflamme-tricks-title = Shapeshifter and Royal Decree
lesson-oriflamme-tricks-about = Copy a card, or move it.
lesson-oriflamme-tricks-copy = An Heir earns nothing while another is face up, as Tom and Zoé are finding out. A Shapeshifter copies a revealed neighbour's ability, but keeps its own name. Earn { $best_gained } with yours.
lesson-oriflamme-tricks-less = You earned { $gained }. Reveal it and copy the Heir.
lesson-oriflamme-tricks-copied = No other Shapeshifter is face up, so the Heir's ability pays you { $gained }. Each round you choose afresh whom to copy: any revealed neighbour but a Shapeshifter.
lesson-oriflamme-tricks-move = A Royal Decree moves another card, with its points, to a new slot, then is discarded. Your Heir has already acted: make it act again.
lesson-oriflamme-tricks-once = It did not act again. Move it to the right of the Decree, among the cards that have yet to act.
lesson-oriflamme-tricks-moved = { $gained } more! A card moved the other way, to the left of the Decree, does not act this round.

lesson-oriflamme-finesse-title = Finer points
lesson-oriflamme-finesse-about = Hold a Soldier back, lay an Ambush, and free a covered card.
lesson-oriflamme-finesse-beware = A revealed card must act, whether you like it or not. Look at what stands beside your Soldier: wait or reveal?
lesson-oriflamme-finesse-trap = Its only neighbour was your Heir, so it had to strike it. You gained { $for_strikes }, but lost a card that paid { $heir_pays } every round.
lesson-oriflamme-finesse-tom = Tom was less careful: his Soldier was already revealed, and had to eliminate his own Lord. A Soldier rests only when it has no neighbour at all.
lesson-oriflamme-finesse-lure = In this game the Ambush is yours, and Tom takes it for a Conspiracy. Let him walk into it.
lesson-oriflamme-finesse-wasted = Revealed by its owner, an Ambush pays only { $gained } and is discarded. It never pays the points on it.
lesson-oriflamme-finesse-sprung = He struck! You gain { $ambush_pays }, and his attacking card is discarded. Had you revealed or eliminated the Ambush yourself, it would have paid only { $wasted_ambush_pays }.
lesson-oriflamme-finesse-free = An Assassination eliminates any uncovered card in the Line, then is discarded. Yours covers your Heir, which cannot act from there. Use it.
lesson-oriflamme-finesse-victim = Choose a victim. The Assassination will then leave, and uncover your Heir.
lesson-oriflamme-finesse-covered = Still covered, your Heir earned nothing.
lesson-oriflamme-finesse-freed = When the card that is acting leaves the Line, the one under it plays at once: your Heir paid { $paid_heir }, on top of the elimination.

lesson-oriflamme-counting-title = Counting
lesson-oriflamme-counting-about = Work out the score of a finished game.
lesson-oriflamme-counting-count = { $medium ->
    [spoken] This game is over, and Léa's score is hidden. Here is all that her cards did. Nobody stole from her.
   *[screen] This game is over, and Léa's score is hidden. Below is all that her cards did. Nobody stole from her.
    }
lesson-oriflamme-counting-question = How much Influence does she have?
lesson-oriflamme-counting-notes =
    • Conspiracy: revealed with { $taken_conspiracy } points on it.
    • Soldier: eliminated { $strikes } cards, including her own Heir and Spy.
    • Heir: revealed with { $taken_heir } point on it, and acted once, as the only Heir.
    • Ambush: revealed by Léa herself. Lord: still hidden, with { $left } points on it.
lesson-oriflamme-counting-hint = Start from { $start }. A Conspiracy doubles, an elimination earns { $elimination_pays }, an Heir { $heir_pays }.
lesson-oriflamme-counting-left = You counted the Lord's { $left } points. Points left on cards are worth nothing.
lesson-oriflamme-counting-start = You forgot the { $start } that everyone starts with.
lesson-oriflamme-counting-strikes = You forgot the eliminations: each earns { $elimination_pays }.
lesson-oriflamme-counting-own-strikes = Eliminating her own cards earned { $elimination_pays } each, too.
lesson-oriflamme-counting-ambush = An Ambush pays { $ambush_pays } when a rival eliminates it. Revealed by Léa, only { $wasted_ambush_pays }.
lesson-oriflamme-counting-sum = { $start } + { $earned_conspiracy } + { $for_strikes } + { $earned_heir_and_ambush } = { $influence }: the start, the Conspiracy, the eliminations, then Heir and Ambush together.

lesson-oriflamme-pretender-title = Puzzle: the pretender
lesson-oriflamme-pretender-about = Win this round. The leader is not always the right target.
lesson-oriflamme-pretender-task = { $medium ->
    [spoken] Last round, and you are level with Tom. You have an Assassination, and every rival card is face up. Win the game.
   *[screen] Last round, and you are level with Tom. You have an Assassination, and every rival card is face up. Win the game. (Tab lets you read any card.)
    }
lesson-oriflamme-pretender-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-pretender-hint = Your Heir is face up, yet it earns nothing. Why?
lesson-oriflamme-pretender-tie = The game ends with you on { $influence } and Tom on { $rival_influence }. He has more cards in the Line, so the tie is his. Hurting Tom is not enough: earn more.
lesson-oriflamme-pretender-short = The game ends with you on { $influence } and Tom on { $rival_influence }. Your Heir earned nothing.
lesson-oriflamme-pretender-solved = With Zoé's Heir gone, yours pays { $paid_heir }: you win, { $influence } to { $rival_influence }.

lesson-oriflamme-patience-title = Puzzle: patience
lesson-oriflamme-patience-about = Win this round. Every rule of thumb has its exception.
lesson-oriflamme-patience-task = Last round. Tom has { $rival_influence }, and his Heir will add { $heir_pays }. You have { $influence }, a Conspiracy and a Royal Decree. Win the game.
lesson-oriflamme-patience-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-patience-hint = The Conspiracy needs another point. Could it play a second time this round?
lesson-oriflamme-patience-early = The game ends with you on { $influence } and Tom on { $rival_influence }. The Conspiracy paid { $earned_conspiracy }, which is not quite enough.
lesson-oriflamme-patience-left = The game ends with you on { $influence } and Tom on { $rival_influence }. Your Conspiracy was never revealed, so its points are lost.
lesson-oriflamme-patience-solved = The Conspiracy waited, moved past the Decree, and played again: it paid { $earned_conspiracy }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-sacrifice-title = Puzzle: the sacrifice
lesson-oriflamme-sacrifice-about = Win this round. Something valuable lies buried.
lesson-oriflamme-sacrifice-task = { $medium ->
    [spoken] Last round. Tom has { $rival_influence }, and his Heir will add { $heir_pays }. You have { $influence }, a Shapeshifter, and a card under your Lord (type table). Win the game.
   *[screen] Last round. Tom has { $rival_influence }, and his Heir will add { $heir_pays }. You have { $influence }, a Shapeshifter, and a card under your Lord (Tab shows it). Win the game.
    }
lesson-oriflamme-sacrifice-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-sacrifice-hint = Your Lord covers a ripe Conspiracy, at the very end of the Line. Which card could reach it there?
lesson-oriflamme-sacrifice-left = The game ends with you on { $influence } and Tom on { $rival_influence }. The { $left } points left on your cards count for nothing.
lesson-oriflamme-sacrifice-solved = You shot your own Lord for { $for_strikes }, and the Conspiracy under it paid { $earned_conspiracy }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-coached-title = A coached game
lesson-oriflamme-coached-about = A whole game against easy bots, which counts for nothing. The coach sees only what you see, warns you of traps, and gives a hint with its reason when you ask. You can review the game afterwards.

lesson-oriflamme-ablaze-title = Sequel: Ablaze
lesson-oriflamme-ablaze-about = Other cards, the same rules.
lesson-oriflamme-ablaze-welcome = Ablaze is played like the base box, with other cards. A Queen pays every round; so does a Schemer, but it is discarded beside a stack. In any game, c lists the cards in play.
lesson-oriflamme-ablaze-prince = A Prince, once revealed, brings his Twin into the Line, face up. Reveal yours, and place the Twin so that it pays this round.
lesson-oriflamme-ablaze-twin = Place the Twin so that it pays this round: only the cards to the right of the Prince have yet to act.
lesson-oriflamme-ablaze-late = On the left, the Twin must wait for the next round. Try the right end.
lesson-oriflamme-ablaze-hidden = The Twin comes only when the Prince is revealed.
lesson-oriflamme-ablaze-twins = Together they pay { $gained } a round. But if either is eliminated, the other is discarded too, unless it is covered.
lesson-oriflamme-ablaze-cutthroat = Tom's Felon costs its neighbours Influence. Your Cutthroat eliminates a neighbour, and every visible rival card of the same name. Eliminate as many as you can.
lesson-oriflamme-ablaze-lone = A lone victim pays a Cutthroat nothing. Which name shows more than once?
lesson-oriflamme-ablaze-queens = Both Queens fall, for { $for_strikes }: each pays the usual { $elimination_pays }, and a rival's Queen is always worth more.
lesson-oriflamme-ablaze-apothecary = An Apothecary strikes from afar, beside any other card of yours. Here that is your Queen. Choose a safe victim.
lesson-oriflamme-ablaze-trap = A Trap! Tom takes { $trap_takes } from you, and your Apothecary is discarded.
lesson-oriflamme-ablaze-bait = Wise. Tom's card is a Trap, the Ambush of this box: it would have taken { $trap_takes } from you, and your Apothecary.
lesson-oriflamme-ablaze-plot = A Bribery takes over a character. A Plot makes a character of yours act, then again for each point that it spends. Use both to earn { $best_gained }.
lesson-oriflamme-ablaze-so-far = You have earned { $gained }, and the aim is { $best_gained }. A Plot needs a character of yours that pays.
lesson-oriflamme-ablaze-less = You earned { $gained }. Bribe the Queen, then have the Plot use her as often as it can.
lesson-oriflamme-ablaze-ready = A bribed character is yours for good. Last, an Impersonation eliminates a rival character, and yours of that name replaces it, if out or set aside. Choose Ablaze when you set up a game.

lesson-oriflamme-regicide-title = Ablaze puzzle: regicide
lesson-oriflamme-regicide-about = Win this round. Your Cutthroat is far from its prey.
lesson-oriflamme-regicide-task = Last round. Tom has { $rival_influence }, and his Queen has yet to act. You have { $influence }, a Cutthroat and a hidden Queen. Win the game.
lesson-oriflamme-regicide-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-regicide-hint = A Cutthroat goes by its victim's name, whoever owns that victim.
lesson-oriflamme-regicide-short = The game ends with you on { $influence } and Tom on { $rival_influence }. A lone victim pays a Cutthroat nothing.
lesson-oriflamme-regicide-solved = Your own Queen took the others with her, for { $for_strikes }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-crowd-title = Ablaze puzzle: the crowd
lesson-oriflamme-crowd-about = Win this round. A Twin can do more than earn.
lesson-oriflamme-crowd-task = Last round. Tom and Zoé have { $rival_influence } each, and a Schemer each. You have { $influence }, a Prince and a Felon. Win the game.
lesson-oriflamme-crowd-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-crowd-hint = What does a Schemer fear? The Twin need not go at an end.
lesson-oriflamme-crowd-tie = Everyone ends on { $influence }, and Tom has the most cards in the Line. Stop those Schemers.
lesson-oriflamme-crowd-short = The game ends with you on { $influence } and Tom on { $rival_influence }.
lesson-oriflamme-crowd-solved = The Twin made a stack between the Schemers, and both were discarded. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-alliance-title = Sequel: Alliance
lesson-oriflamme-alliance-about = Verdicts, reserves and double agents.
lesson-oriflamme-alliance-welcome = Alliance has new cards again. An Empress pays well, but puts a point on a rival's hidden card. A Fanatic pays more while it is its family's only card showing. Remember: c lists them all.
lesson-oriflamme-alliance-judge = A Judge either puts a Verdict on any card, or eliminates a card that bears a Verdict. Tom's Empress was marked last round. Carry out the sentence.
lesson-oriflamme-alliance-marked = You passed a new Verdict, and the Empress paid Tom again. Choose the card that already bears a Verdict.
lesson-oriflamme-alliance-verdicts = Either option pays { $gained }. Any Judge may carry out any Verdict, so a rival's Judge can do your work, or turn on you.
lesson-oriflamme-alliance-deserter = A Deserter eliminates a neighbour, and earns more for a character. Afterwards it stays only beside a face-up character. Strike.
lesson-oriflamme-alliance-extortion = An Extortion! Zoé gains { $extortion_pays } for each of your cards in the Line.
lesson-oriflamme-alliance-stays = You gain { $gained }, and the Empress beside it keeps it in the Line. Zoé's hidden card is an Extortion: it would have paid her { $extortion_pays } for each of your cards.
lesson-oriflamme-alliance-informer = An Informer earns as many points as lie on the hidden rival cards beside it. Or it goes back to your hand, and a hidden card replaces it. Here, take the points.
lesson-oriflamme-alliance-swapped = The new card does nothing until the next round. Exchange when the neighbours are poor, or the Informer is in danger.
lesson-oriflamme-alliance-informed = You gain { $gained }, and the points stay where they are. A Diplomat has a choice too: gain, and put points on another Diplomat; or collect its own points, and leave.
lesson-oriflamme-alliance-rebellion = A Rebellion spends a point to eliminate both its neighbours, then hides again. A Deal goes to your reserve, and pays its points as each later round opens. Reveal both.
lesson-oriflamme-alliance-deal = A Deal goes to your reserve, and pays its points as each later round opens. Reveal yours.
lesson-oriflamme-alliance-idle = A card that waits does not act. Reveal the Rebellion, then the Deal.
lesson-oriflamme-alliance-ready = The Deal has paid { $earned_deal }, and will again at the end. An Infiltration goes to the reserve too, and rewards eliminating hidden cards. In the set-up you can choose Alliance, or mix the boxes.

lesson-oriflamme-recusal-title = Alliance puzzle: recusal
lesson-oriflamme-recusal-about = Win this round. Nobody is above the law.
lesson-oriflamme-recusal-task = { $medium ->
    [spoken] Last round. Tom has { $rival_influence }, and his Empress bears a Verdict. You have { $influence }, and a card under your Judge (type table). Win the game.
   *[screen] Last round. Tom has { $rival_influence }, and his Empress bears a Verdict. You have { $influence }, and a card under your Judge (Tab shows it). Win the game.
    }
lesson-oriflamme-recusal-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-recusal-hint = The Empress is not the only card that bears a Verdict.
lesson-oriflamme-recusal-short = The game ends with you on { $influence } and Tom on { $rival_influence }. The { $left } points on your Diplomat count for nothing.
lesson-oriflamme-recusal-solved = The Judge carried out its own Verdict, and the Diplomat under it cashed { $earned_diplomat }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-seventh-title = Alliance puzzle: the last card
lesson-oriflamme-seventh-about = Win this round. The last card in hand is never played. Or is it?
lesson-oriflamme-seventh-task = Last round. Tom has { $rival_influence }, and more to come. You have { $influence }, a Diplomat, an Informer, and a card left in hand. Win the game.
lesson-oriflamme-seventh-going = You have { $influence }, and Tom has { $rival_influence }. Win the game.
lesson-oriflamme-seventh-hint = Tom's Deserter must strike its only neighbour. What would you like that card to be?
lesson-oriflamme-seventh-short = The game ends with you on { $influence } and Tom on { $rival_influence }. Every point counts, and so does what the Deserter strikes.
lesson-oriflamme-seventh-solved = The Deserter had to strike your Extortion, which paid { $earned_extortion }. You win, { $influence } to { $rival_influence }.
