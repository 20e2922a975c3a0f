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
    - Beware of a card that has waited long: it may be an Ambush, which pays its owner 4 and discards your attacker.
    - At the end, points still on cards are worth nothing. A tie goes to the family with the most cards in the Line.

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

rules-oriflamme-details =
    The cards in detail
    - Archer: when it is at an end of the Line, it may eliminate itself, and alone it must [ruling].
    - Soldier: with no adjacent card, it does nothing.
    - Spy: nothing changes if it picks its own family, or a family with no Influence.
    - Heir: a face-down or covered Heir does not stop it. Another one face up does, whoever owns it.
    - Lord: in an adjacent stack, only the top card counts [ruling].
    - Shapeshifter: it keeps its own name, so copying an Heir pays 2 unless another Shapeshifter is face up and uncovered. It cannot copy a Shapeshifter [ruling].
    - Assassination: it cannot eliminate itself [ruling]. With no target, it is still discarded.
    - Royal Decree: the card moved keeps its points and stays face up or down. Resolution goes on from where the Decree stood, so that card may take two steps in the round, or none. The card must really move (hopping over the Decree counts), and not onto another card [ruling]. With no target, the Decree is still discarded.
    - Conspiracy: its points are paid twice instead of once. Eliminated, it pays its owner nothing.
    - Ambush: it never pays the points on it. Revealed by its owner, it pays 1 and is discarded. If an opponent eliminates it, they gain the usual 1, their card is discarded, and the Ambush's owner gains 4. If its own family eliminates it, they gain 1 + 1, and both cards go.

rules-oriflamme-end =
    End of the game
    After the sixth resolution, the family with the most Influence wins. Points still lying on cards are worth nothing.
    A tie goes to the family with the most cards in the Line. Covered cards count, and a tie that remains is a shared win [ruling].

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
    They act once, then they are discarded.
