lesson-oriflamme-about = Rival families plot for the throne, with cards laid face down in one Line. Bluff, timing and a little arithmetic.

lesson-oriflamme-first-round-title = Your first round
lesson-oriflamme-first-round-about = The goal, your hand, and placing a card.
lesson-oriflamme-first-round-goal = Welcome! You play Léa. The family with the most Influence (●) after { $rounds } rounds wins. Everyone starts with { $start }.
lesson-oriflamme-first-round-place = Each round, everyone places a card face down at either end of the Line, which then resolves from left to right. Place your Heir so that it goes first.
lesson-oriflamme-first-round-right = At the right end, your Heir comes last: Tom's and Zoé's cards went before it. Try the left end.
lesson-oriflamme-first-round-other = A legal move, but your Heir is still in your hand. Choose it with ← →, then press Enter.
lesson-oriflamme-first-round-reveal = Your cards are marked A, and your rivals see only this one's back. When the Line reaches a hidden card, its owner waits or reveals it. Reveal your Heir, so that it acts.
lesson-oriflamme-first-round-hidden = You waited. A hidden card does not act, so your Influence is still { $influence }.
lesson-oriflamme-first-round-again = You gain { $gained }! A revealed character stays in the Line and acts again every round. Each round, the next player places first.
lesson-oriflamme-first-round-hand = Every family has the same { $cards } cards, but { $aside } are set aside at random, in secret. Your rivals cannot know which { $hand } you were dealt. Press Tab at any time to read the cards on the table.

lesson-oriflamme-waiting-title = Wait or reveal
lesson-oriflamme-waiting-about = Let a Conspiracy ripen.
lesson-oriflamme-waiting-ripen = Each time a hidden card waits, a point (●) goes on it. You collect those points by revealing it. A Conspiracy pays them double, then is discarded. No revealed card threatens yours: make the most of it.
lesson-oriflamme-waiting-early = Too early! It paid just { $gained }, and it is gone for good. Each round of waiting would have made it pay more.
lesson-oriflamme-waiting-ripening = It now carries { $left } points. They are not yours until you reveal it.
lesson-oriflamme-waiting-harvest = Later in the game, your Conspiracy has grown. But Tom's Soldier acts right after it, and a Soldier eliminates a neighbour. What now?
lesson-oriflamme-waiting-late = Too greedy! The Soldier eliminated your Conspiracy, and the { $lost } points on it are lost.
lesson-oriflamme-waiting-paid = { $taken_conspiracy } points, doubled: { $gained }. Wait while it is safe, and no longer.

lesson-oriflamme-eliminating-title = Eliminating
lesson-oriflamme-eliminating-about = The Soldier always strikes.
lesson-oriflamme-eliminating-strike = A Soldier eliminates an adjacent card. Reveal yours and remove Tom's Heir.
lesson-oriflamme-eliminating-spared = A hidden Soldier does not strike. Tom's Heir lived, and paid him { $rival_gained }.
lesson-oriflamme-eliminating-own = That was your own Lord! Tom's Heir lived, and paid him { $rival_gained }. Tom's cards are marked B.
lesson-oriflamme-eliminating-bounty = You gain { $gained }: the point that lay on your Soldier, and { $elimination_pays } for the elimination. Every elimination pays, even that of your own card.
lesson-oriflamme-eliminating-beware = Another game. A revealed card must act, whether you like it or not. Look at what stands beside your Soldier: wait or reveal?
lesson-oriflamme-eliminating-trap = Its only neighbour was your Heir, so it had to strike it. You gained { $for_strikes }, but lost a card that paid { $heir_pays } every round.
lesson-oriflamme-eliminating-tom = Tom was less careful: his Soldier was already revealed, and had to eliminate his own Lord. A Soldier rests only when it has no neighbour at all.

lesson-oriflamme-ambush-title = Archer and Ambush
lesson-oriflamme-ambush-about = Some cards want to be hit.
lesson-oriflamme-ambush-shoot = An Archer eliminates the first or the last card of the Line, even if that is itself. Tom's card is loaded with points; Zoé's Heir is face up. Reveal your Archer, and choose well.
lesson-oriflamme-ambush-spared = Your Archer did not shoot, and Zoé's Heir paid her { $rival_gained } again.
lesson-oriflamme-ambush-trap = An Ambush! Tom gains { $ambush_pays } and your Archer is discarded. A card that has waited so long is often bait.
lesson-oriflamme-ambush-bait = Between us, Tom's card is an Ambush: hitting it would have paid him { $ambush_pays } and cost you your Archer. Distrust a card that has waited long.
lesson-oriflamme-ambush-lure = This time the Ambush is yours, and Tom takes it for a Conspiracy. Let him walk into it.
lesson-oriflamme-ambush-wasted = Revealed by its owner, an Ambush pays only { $gained } and is discarded. It never pays the points on it.
lesson-oriflamme-ambush-sprung = He struck! You gain { $ambush_pays }, and his attacking card is discarded. Had you revealed or eliminated the Ambush yourself, it would have paid only { $wasted_ambush_pays }.

lesson-oriflamme-stacking-title = Stacking
lesson-oriflamme-stacking-about = Shelter a card, then free it.
lesson-oriflamme-stacking-cover = Instead of an end of the Line, you may place on top of one of your cards. A covered card is safe, but neither acts nor waits. Shield your Conspiracy from Tom's Soldier.
lesson-oriflamme-stacking-exposed = Left uncovered, your Conspiracy fell with { $lost } points. Pick a card, then move the cursor onto the Conspiracy.
lesson-oriflamme-stacking-shielded = The top card took the blow. Your Conspiracy kept its points, and was back in play as soon as it was uncovered.
lesson-oriflamme-stacking-free = An Assassination eliminates any uncovered card in the Line, then is discarded. Yours covers your Heir: the figure at its top right counts covered cards. Use it.
lesson-oriflamme-stacking-covered = Still covered, your Heir earned nothing.
lesson-oriflamme-stacking-freed = When the acting card leaves the Line, the one under it goes at once: your Heir paid { $paid_heir } on top of the elimination.

lesson-oriflamme-neighbours-title = Lord and Spy
lesson-oriflamme-neighbours-about = Choose your neighbours.
lesson-oriflamme-neighbours-lord = A Lord always pays, and pays more for each card of yours beside it. Place and reveal yours so that it pays { $best_paid_lord }.
lesson-oriflamme-neighbours-alone = With no neighbour of yours, it paid only { $paid_lord }.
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
lesson-oriflamme-tricks-once = It did not act again. Move it to the Decree's right, where the Line has yet to resolve.
lesson-oriflamme-tricks-moved = { $gained } more! A card moved the other way misses its step.

lesson-oriflamme-last-round-title = The last round
lesson-oriflamme-last-round-about = The end, and ties.
lesson-oriflamme-last-round-end = The game ends with this round, and the last card in your hand is never played. Tom leads, { $rival_influence } to { $influence }. Catch him!
lesson-oriflamme-last-round-left = The { $left } points left on your card are worth nothing. Tom wins.
lesson-oriflamme-last-round-tie = { $influence } each! Ties go to the most cards in the Line, covered ones included: { $line } to { $rival_line }, you win. If that is level too, the win is shared.
lesson-oriflamme-last-round-zoe = Zoé would have won, but she waited once too often. Points left on a card count for nothing, like her { $rival_left } here.

lesson-oriflamme-counting-title = Counting
lesson-oriflamme-counting-about = Score a finished game.
lesson-oriflamme-counting-count = This game is over, and Léa's score is hidden. Below is all that her cards did. Nobody stole from her.
lesson-oriflamme-counting-question = What is her Influence?
lesson-oriflamme-counting-notes =
    • Conspiracy: revealed with { $taken_conspiracy } points on it.
    • Soldier: eliminated { $strikes } cards, including her own Heir and Spy.
    • Heir: revealed with { $taken_heir } point on it, and acted once, unrivalled.
    • Ambush: revealed by Léa herself.
    • Lord: still hidden, with { $left } points on it.
lesson-oriflamme-counting-hint = Start from { $start }. A Conspiracy doubles, an elimination earns { $elimination_pays }, an Heir { $heir_pays }.
lesson-oriflamme-counting-left = You counted the Lord's { $left } points. Points left on cards are worth nothing.
lesson-oriflamme-counting-start = You forgot the { $start } that everyone starts with.
lesson-oriflamme-counting-strikes = You forgot the eliminations: each earns { $elimination_pays }.
lesson-oriflamme-counting-own-strikes = Eliminating her own cards earned { $elimination_pays } each, too.
lesson-oriflamme-counting-ambush = An Ambush pays { $ambush_pays } when a rival eliminates it. Revealed by Léa, only { $wasted_ambush_pays }.
lesson-oriflamme-counting-sum = { $start } + { $earned_conspiracy } + { $for_strikes } + { $earned_heir_and_ambush } = { $influence }: the start, the Conspiracy, the eliminations, then Heir and Ambush together.

lesson-oriflamme-curtain-title = Sharing the screen
lesson-oriflamme-curtain-about = Keep secrets among friends.
lesson-oriflamme-curtain-peek = With friends, this table is public, so even Léa's own card stays hidden. Press p, choose Léa, and press Space to peek at it. Wait if it is a Conspiracy; otherwise reveal it.
lesson-oriflamme-curtain-blind = It was a Conspiracy with no points, now wasted. When in doubt, peek first with p.
lesson-oriflamme-curtain-lift = Hands stay behind a curtain, while the others look away. Play Tom: lift it with Space, and place any card. If someone looks over your shoulder, h drops it at once.
lesson-oriflamme-curtain-ready = Tom's hand is hidden again. You know enough to play! In a game, m lists the cards that each family may still have, and ? opens the rules.

lesson-oriflamme-pretender-title = Puzzle: the pretender
lesson-oriflamme-pretender-about = Win this round. The leader is not always the right target.
lesson-oriflamme-pretender-task = Last round, and you are level with Tom. You have an Assassination, and every rival card is face up. Win the game. (Tab lets you read any card.)
lesson-oriflamme-pretender-hint = Your Heir is face up, yet it earns nothing. Why?
lesson-oriflamme-pretender-tie = The game ends with you on { $influence } and Tom on { $rival_influence }. He has more cards in the Line, so the tie is his. Hurting Tom is not enough: earn more.
lesson-oriflamme-pretender-short = The game ends with you on { $influence } and Tom on { $rival_influence }. Your Heir earned nothing.
lesson-oriflamme-pretender-solved = With Zoé's Heir gone, yours pays { $paid_heir }: you win, { $influence } to { $rival_influence }.

lesson-oriflamme-patience-title = Puzzle: patience
lesson-oriflamme-patience-about = Win this round. Every rule of thumb has its exception.
lesson-oriflamme-patience-task = Last round. Tom has { $rival_influence }, and his Heir will add { $heir_pays }. You have { $influence }, a Conspiracy and a Royal Decree. Win the game.
lesson-oriflamme-patience-hint = The Conspiracy needs another point. Could it take a second step this round?
lesson-oriflamme-patience-early = The game ends with you on { $influence } and Tom on { $rival_influence }. The Conspiracy paid { $earned_conspiracy }, which is not quite enough.
lesson-oriflamme-patience-left = The game ends with you on { $influence } and Tom on { $rival_influence }. Your Conspiracy was never revealed, so its points are lost.
lesson-oriflamme-patience-solved = The Conspiracy waited, moved past the Decree, and took a second step: it paid { $earned_conspiracy }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-sacrifice-title = Puzzle: the sacrifice
lesson-oriflamme-sacrifice-about = Win this round. Something valuable lies buried.
lesson-oriflamme-sacrifice-task = Last round. Tom has { $rival_influence }, and his Heir will add { $heir_pays }. You have { $influence }, a Shapeshifter, and a card under your Lord (Tab shows it). Win the game.
lesson-oriflamme-sacrifice-hint = Your Lord covers a ripe Conspiracy, at the very end of the Line. Which card could reach it there?
lesson-oriflamme-sacrifice-left = The game ends with you on { $influence } and Tom on { $rival_influence }. The { $left } points left on your cards count for nothing.
lesson-oriflamme-sacrifice-solved = You shot your own Lord for { $for_strikes }, and the Conspiracy under it paid { $earned_conspiracy }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-coached-title = A coached game
lesson-oriflamme-coached-about = A whole game against easy bots. The coach, who sees only what you see, warns you before a trap and suggests a move when you press i.

lesson-oriflamme-ablaze-title = Sequel: Ablaze
lesson-oriflamme-ablaze-about = Other cards, the same rules.
lesson-oriflamme-ablaze-welcome = Ablaze is played like the base box, with other cards. A Queen pays every round; so does a Schemer, but it is discarded beside a stack. In any game, c lists the cards in play.
lesson-oriflamme-ablaze-prince = A Prince, once revealed, brings his Twin into the Line, face up. Reveal yours, and place the Twin so that it pays this round.
lesson-oriflamme-ablaze-late = On the left, the Twin must wait for the next round. Try the right end.
lesson-oriflamme-ablaze-hidden = The Twin comes only when the Prince is revealed.
lesson-oriflamme-ablaze-twins = Together they pay { $gained } a round. But if either is eliminated, the other is discarded too, unless it is covered.
lesson-oriflamme-ablaze-cutthroat = Tom's Felon costs its neighbours Influence. Your Cutthroat eliminates a neighbour, and every rival card showing with the same name. Make it count.
lesson-oriflamme-ablaze-lone = A lone victim pays a Cutthroat nothing. Which name shows more than once?
lesson-oriflamme-ablaze-queens = Both Queens fall, for { $for_strikes }: each pays the usual { $elimination_pays }, and a rival's Queen is always worth more.
lesson-oriflamme-ablaze-apothecary = An Apothecary strikes from afar, beside any other card of yours. Here that is your Queen. Choose a safe victim.
lesson-oriflamme-ablaze-trap = A Trap! Tom takes { $trap_takes } from you, and your Apothecary is discarded.
lesson-oriflamme-ablaze-bait = Wise. Tom's card is a Trap, the Ambush of this box: it would have taken { $trap_takes } from you, and your Apothecary.
lesson-oriflamme-ablaze-plot = A Bribery takes over a character. A Plot makes a character of yours act, then again for each point that it spends. Use both to earn { $best_gained }.
lesson-oriflamme-ablaze-less = You earned { $gained }. Bribe the Queen, then have the Plot use her as often as it can.
lesson-oriflamme-ablaze-ready = The Queen is yours for good. Last, an Impersonation eliminates a rival character, and yours of that name replaces it, if out or set aside. Choose Ablaze when you set up a game.

lesson-oriflamme-regicide-title = Ablaze puzzle: regicide
lesson-oriflamme-regicide-about = Win this round. Your Cutthroat is far from its prey.
lesson-oriflamme-regicide-task = Last round. Tom has { $rival_influence }, and his Queen has yet to act. You have { $influence }, a Cutthroat and a hidden Queen. Win the game.
lesson-oriflamme-regicide-hint = A Cutthroat goes by its victim's name, whoever owns that victim.
lesson-oriflamme-regicide-short = The game ends with you on { $influence } and Tom on { $rival_influence }. A lone victim pays a Cutthroat nothing.
lesson-oriflamme-regicide-solved = Your own Queen took the others with her, for { $for_strikes }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-crowd-title = Ablaze puzzle: the crowd
lesson-oriflamme-crowd-about = Win this round. A Twin can do more than earn.
lesson-oriflamme-crowd-task = Last round. Tom and Zoé have { $rival_influence } each, and a Schemer each. You have { $influence }, a Prince and a Felon. Win the game.
lesson-oriflamme-crowd-hint = What does a Schemer fear? The Twin need not go at an end.
lesson-oriflamme-crowd-tie = Everyone ends on { $influence }, and Tom has the most cards in the Line. Stop those Schemers.
lesson-oriflamme-crowd-short = The game ends with you on { $influence } and Tom on { $rival_influence }.
lesson-oriflamme-crowd-solved = The Twin made a stack between the Schemers, and both were discarded. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-alliance-title = Sequel: Alliance
lesson-oriflamme-alliance-about = Verdicts, reserves and double agents.
lesson-oriflamme-alliance-welcome = Alliance has new cards again. An Empress pays well, but feeds a rival's hidden card. A Fanatic pays more while it is its family's only card showing. Remember: c lists them all.
lesson-oriflamme-alliance-judge = A Judge either puts a Verdict on any card, or eliminates a card that bears a Verdict. Tom's Empress was marked last round. Carry out the sentence.
lesson-oriflamme-alliance-marked = You passed a new Verdict, and the Empress paid Tom again. Choose the card that already bears a Verdict.
lesson-oriflamme-alliance-verdicts = Either option pays { $gained }. Any Judge may carry out any Verdict, so a rival's Judge can do your work, or turn on you.
lesson-oriflamme-alliance-deserter = A Deserter eliminates a neighbour, and earns more for a character. Afterwards it stays only beside a face-up character. Strike.
lesson-oriflamme-alliance-extortion = An Extortion! Zoé gains { $extortion_pays } for each of your cards in the Line.
lesson-oriflamme-alliance-stays = You gain { $gained }, and the Empress beside it keeps it in the Line. Zoé's hidden card is an Extortion: it would have paid her { $extortion_pays } for each of your cards.
lesson-oriflamme-alliance-informer = An Informer gains as much as lies on the hidden rivals beside it; or it goes back to your hand, in exchange for a secret card. Here, take the gain.
lesson-oriflamme-alliance-swapped = The new card does nothing until the next round. Exchange when the neighbours are poor, or the Informer is in danger.
lesson-oriflamme-alliance-informed = You gain { $gained }, and the points stay where they are. A Diplomat has a choice too: gain, and feed another Diplomat; or cash in what others gave it, and leave.
lesson-oriflamme-alliance-rebellion = A Rebellion spends a point to eliminate both its neighbours, then hides again. A Deal goes to your reserve, and pays its points as each later round opens. Reveal both.
lesson-oriflamme-alliance-idle = A card that waits does not act. Reveal the Rebellion, then the Deal.
lesson-oriflamme-alliance-ready = The Deal has paid { $earned_deal }, and will again at the end. An Infiltration goes to the reserve too, and rewards eliminating hidden cards. In the set-up you can choose Alliance, or mix the boxes.

lesson-oriflamme-recusal-title = Alliance puzzle: recusal
lesson-oriflamme-recusal-about = Win this round. Nobody is above the law.
lesson-oriflamme-recusal-task = Last round. Tom has { $rival_influence }, and his Empress bears a Verdict. You have { $influence }, and a card under your Judge (Tab shows it). Win the game.
lesson-oriflamme-recusal-hint = The Empress is not the only card that bears a Verdict.
lesson-oriflamme-recusal-short = The game ends with you on { $influence } and Tom on { $rival_influence }. The { $left } points on your Diplomat count for nothing.
lesson-oriflamme-recusal-solved = The Judge carried out its own Verdict, and the Diplomat under it cashed { $earned_diplomat }. You win, { $influence } to { $rival_influence }.

lesson-oriflamme-seventh-title = Alliance puzzle: the last card
lesson-oriflamme-seventh-about = Win this round. The last card in hand is never played. Or is it?
lesson-oriflamme-seventh-task = Last round. Tom has { $rival_influence }, and more to come. You have { $influence }, a Diplomat, an Informer, and a card left in hand. Win the game.
lesson-oriflamme-seventh-hint = Tom's Deserter must strike its only neighbour. What would you like that card to be?
lesson-oriflamme-seventh-short = The game ends with you on { $influence } and Tom on { $rival_influence }. Every point counts, and so does what the Deserter strikes.
lesson-oriflamme-seventh-solved = The Deserter had to strike your Extortion, which paid { $earned_extortion }. You win, { $influence } to { $rival_influence }.
