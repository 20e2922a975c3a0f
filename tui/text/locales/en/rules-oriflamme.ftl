# A section's first line is its title. Each other line is a paragraph, or a list item if it starts with a dash.

# At most 19 lines of 76 columns.
rules-oriflamme-summary =
    Oriflamme in brief
    - Goal: have the most Influence after six rounds. You start with 1, and with seven of your family's ten cards.
    - Placement: in turn, each family puts one card face down at either end of the Line, or on top of one of its own cards.
    - Resolution: from left to right, each uncovered card takes a step.
    - Face down, you choose: wait (1 point goes on the card), or reveal it (you take its points, and it acts).
    - Face up, it acts every round. It must, even against your own family.
    - Each card that you eliminate earns you 1. The points on it are lost.
    - Beware of a card that has waited long: { $snare ->
    [ambush] it may be an Ambush, which pays its owner 4 and discards your attacker.
    [trap] it may be a Trap, which takes 3 from you and discards your attacker.
    [extortion] it may be an Extortion, which pays its owner 2 for each of your cards.
    *[other] some cards punish whoever eliminates them.
    }
    - At the end, points still on cards are worth nothing. A tie goes to the family with the most { $tie ->
    [tops] top cards
    *[all] cards
    } in the Line.

rules-oriflamme-about =
    About these rules
    Oriflamme is a game by Adrien and Axel Hesling (Studio H, 2019). This is an unofficial adaptation.
    A sentence marked [ruling] settles a point that the published rules leave open. These rulings are this project's own.

rules-oriflamme-goal =
    Goal
    Each player leads a family. The family with the most Influence after six rounds wins. Each round is a placement, then a resolution.

rules-oriflamme-setup =
    Set-up
    - The game is for 3 to 5 families. Two may play too, as a variant with the same rules [ruling].
    - Every family has the same ten cards. Three, picked at random, are set aside unseen by the others. The other seven make your hand, so one of them will never be played.
    - Everyone starts with 1 Influence.
    - The oldest player is first. After each round, the next player to the left becomes first.

rules-oriflamme-placement =
    Placement
    From the first player on, each family puts one card face down:
    - at the left or right end of the Line;
    - or, from round 2, on top of one of its own cards. A stack may be of any height.
    A covered card keeps its points and stays face up or down, but is otherwise out of play: it does not wait, act or count as revealed, and it cannot be targeted.

rules-oriflamme-resolution =
    Resolution
    The Line resolves from left to right. Only the top card of each slot takes a step.
    - Face down: its owner waits, and 1 point from the supply goes on the card; or reveals it, takes the points on it, and the card acts.
    - Face up: it acts. Acting is compulsory, even against its own family.
    When a card leaves the Line during its own step, the card that it covered takes its step at once. A card uncovered further right takes its step when its slot is reached. One uncovered further left does nothing until the next round.

rules-oriflamme-elimination =
    Eliminating
    Whoever eliminates a card gains 1, even for one of their own. The points on it are lost.
    Eliminated and discarded cards lie face up in front of their owner.

rules-oriflamme-details = The cards in detail
rules-oriflamme-card-archer = when it is at an end of the Line, it may eliminate itself, and alone it must [ruling].
rules-oriflamme-card-soldier = with no adjacent card, it does nothing.
rules-oriflamme-card-spy = nothing changes if it picks its own family, or a family with no Influence.
rules-oriflamme-card-heir = a face-down or covered Heir does not stop it. Another one face up does, whoever owns it.
rules-oriflamme-card-lord = in an adjacent stack, only the top card counts [ruling].
rules-oriflamme-card-shapeshifter = it keeps its own name, so copying an Heir pays 2 unless another Shapeshifter is face up and uncovered. It cannot copy a Shapeshifter [ruling].
rules-oriflamme-card-assassination = it cannot eliminate itself [ruling]. With no target, it is still discarded.
rules-oriflamme-card-decree = the card moved keeps its points and stays face up or down. Resolution goes on from where the Decree stood, so that card may take two steps in the round, or none. The card must really move (hopping over the Decree counts), and not onto another card [ruling]. With no target, the Decree is still discarded.
rules-oriflamme-card-conspiracy = its points are paid twice instead of once. Eliminated, it pays its owner nothing.
rules-oriflamme-card-ambush = it never pays the points on it. Revealed by its owner, it pays 1 and is discarded. If an opponent eliminates it, they gain the usual 1, their card is discarded, and the Ambush's owner gains 4. If its own family eliminates it, they gain 1 + 1, and both cards go.
rules-oriflamme-card-apothecary = its victim is any neighbour of one of your other top cards. That can be a card of yours, or the Apothecary itself [ruling].
rules-oriflamme-card-cutthroat = the adjacent card may be face down, or yours. Every showing card of that name goes with it, except those of your family. With only one victim, the usual 1 is not gained, but other bonuses are. A Prince or a Twin that falls with the other is not a victim.
rules-oriflamme-card-felon = it costs 1 for each neighbour, face up or down, so a family on both sides loses 2. Nobody gains these points.
rules-oriflamme-card-prince = when he is revealed, a Twin that still waits must be placed face up, at either end or on one of your cards other than the Prince [ruling]. When a Prince is eliminated, face up or down, every showing Twin of his family is discarded.
rules-oriflamme-card-twin = an eleventh card, never dealt or set aside, which waits face up beside its player. It takes a step in the round of its arrival only if it lands to the Prince's right. When it is eliminated, every showing Prince of its family is discarded.
rules-oriflamme-card-queen = another family that eliminates her, even face down, gains 1 more. Her own family does not.
rules-oriflamme-card-schemer = only the two slots beside it count, whoever owns them, and not its own.
rules-oriflamme-card-deserter = a face-down character pays the extra 1 too. Once the Line has closed up, it is discarded unless a showing character of any family is adjacent, even when it had no victim [ruling].
rules-oriflamme-card-judge = there are five Verdicts in all. One may go on any top card that has none, the Judge included [ruling]; if none can be put, the Judge may gain 1 alone. A Verdict stays on a card that is covered, moved, bribed or turned over, and goes back to the supply when the card leaves the Line [ruling].
rules-oriflamme-card-diplomat = if another Diplomat is showing, of any family, the 1 comes with 2 points for that card. The points on a face-up card stay with it until it leaves the Line [ruling], and count only once cashed.
rules-oriflamme-card-empress = if no other family has a face-down top card, she just gains 2.
rules-oriflamme-card-fanatic = face-down and covered cards of yours do not stop the extra 1.
rules-oriflamme-card-informer = its gain comes from the supply, and the neighbours keep their points [ruling]. In an exchange, only you learn the new card, which takes no step until the next round [ruling]; everyone knows that the Informer is in your hand. A bribed card cannot be exchanged [ruling].
rules-oriflamme-card-bribery = the card is its new family's in every respect, stacking and ties included, but goes in front of its first family when it leaves the Line. Choosing one of your own changes nothing [ruling].
rules-oriflamme-card-impersonation = it is discarded after the blow. If the victim was another family's character, alone in its slot, your own card of that name must take the slot, face up [ruling], provided that it is set aside, discarded or eliminated, even just now as a bribed victim [ruling]. A waiting Twin is not set aside, and a Prince who comes this way brings no Twin.
rules-oriflamme-card-plot = the first activation is free and compulsory. A character acts from its own slot, and still takes its own step. You take the unspent points together at the end, even if there was no character to use [ruling]. The resolution then goes on from where the Plot stood [ruling].
rules-oriflamme-card-trap = if another family eliminates it, they gain the usual 1, then the Trap's family takes 3 from them, or all that they have, and the attacker is discarded. Eliminated by its own family, it does nothing. Revealed, it pays 1 and is discarded.
rules-oriflamme-card-infiltration = you take the points on it as usual. It then goes to your reserve, where it pays 2 more for each face-down card that you eliminate, yours too. Eliminated, it never gets there.
rules-oriflamme-card-rebellion = it strikes both neighbours, yours too, then hides again, known to everyone; but an Ambush, or another family's Trap, discards it. With no point on it, it is shown and turns face down again, and nothing else happens [ruling].
rules-oriflamme-card-deal = revealing it pays nothing at once. Each later round opens by paying you as much as lies on it, provided that you have a card in the Line. You take those points when the game ends, before the winner is found. Eliminated, it never reaches your reserve.
rules-oriflamme-card-extortion = if another family eliminates it, its own family gains 2 for each of the attacker's top cards, and each face-down one of those loses a point if it has any. Eliminated by its own family, it does nothing. Revealed, it pays 1, never its points, and is discarded.

rules-oriflamme-end =
    End of the game
    After the sixth resolution, the family with the most Influence wins. Points still lying on cards are worth nothing.
    A tie goes to the family with the most cards in the Line. Covered cards count, and a tie that remains is a shared win [ruling].

rules-oriflamme-end-tops =
    End of the game
    After the sixth resolution, the family with the most Influence wins. Points still lying on cards are worth nothing.
    A tie goes to the family with the most top cards in the Line. A tie that remains is a shared win [ruling].

rules-oriflamme-secrets =
    Who knows what
    - Everyone sees: each family's Influence and hand size; the owner, slot and points of every card; face-up cards, even once covered; eliminated and discarded cards.
    - Only you see, whenever you like: your hand, your three cards set aside, and your face-down cards.

rules-oriflamme-house =
    House rules
    These are off unless you choose them when setting up a game.

rules-oriflamme-characters =
    Characters
    Once revealed, they stay in the Line and act every round.

rules-oriflamme-intrigues =
    Intrigues
    They act when revealed, then are discarded unless they say otherwise.

rules-oriflamme-sequels =
    With the sequels' cards
    - A card is showing when it is face up and on top. A face-down card is a character if its name is one.
    - To discard a card is not to eliminate it: nobody gains, nothing is set off, and its points are lost.
    - Points put on a card come from the supply. A card in a reserve is public, and nothing can touch it.
    - Nobody's Influence goes below 0, and an ability with nothing to aim at does the rest of what it says [ruling].
    - A Shapeshifter that copies stands for the card copied, so it may be discarded or go back to the hand. It gets nothing that happens only when a card is revealed or eliminated [ruling].

rules-oriflamme-order =
    The order of an elimination
    All the victims of one ability are fixed first, and leave together. Then, for each from left to right, you take your gains, and the victim has its own effect [ruling].
    An attacker that is to be discarded leaves after the last of those effects, so an Extortion counts it [ruling].

rules-oriflamme-mixing =
    Mixing the boxes
    A mixed game draws its ten cards at random from five piles. Alliance's four cards in the last pile are inferred, and players may also pick any ten different cards [ruling].
rules-oriflamme-pile = { $count } of: { $cards }.

rules-oriflamme-boxes =
    The three boxes
    Adrien and Axel Hesling also made two sequels, Ablaze (2020) and Alliance (2022). Each is a game of its own with ten other cards, and the boxes can be mixed. Choose in the set-up, or with --box or --cards.
    Ablaze follows its English rulebook here. Alliance, and the way to mix the boxes, follow an unofficial transcription of the published rules.

rules-oriflamme-names =
    About the names
    The French names of these cards are this project's own translation: { $cards }. The sequels' other French names come from reviews and translations, not from the boxes.
