# A section's first line is its title. Each other line is a paragraph, or a list item if it starts with a dash.

# At most 19 lines of 76 columns.
rules-drapeau-summary =
    Drapeau Noir in brief
    - Goal: end your turn with the four parts of one treasure in your hold, then win a duel against whoever has the Black Flag, unless you do.
    - A hold takes four cards. Any more go into the sea, and so to the island.
    - First draw: two Adventure cards (with fewer than six in hand), or one Treasure card, or the card of your choice from the island.
    - Then act: lay a permanent (three at most), play a special, duel, board or pass.
    - Duel: each commits a card. The defender claims theirs is higher or lower; the attacker calls true or false, and wins if right. The winner takes a Treasure card at random. Equal values: nothing happens.
    - Boarding: the defender may flee by giving up a Treasure card. If not, the others pick sides, cards are committed, and the side behind turns them. The higher total (on a tie, the attacker) loots the losing captain.
    - After its holder's turn, the flag goes right. The turn goes left.

rules-drapeau-about =
    About these rules
    These rules follow the summary of Drapeau Noir by ybkam on Jedisjeux, which names no author and lists no cards. This is an unofficial adaptation.
    A sentence marked [ruling] settles a point that the summary leaves open. These rulings are this project's own, as are both decks and the sections “Cards and powers” and “Who knows what”.

rules-drapeau-goal =
    Goal
    Gather the four parts of one treasure, then beat the Black Flag in a duel, or hold the flag yourself.
    The flag is a token that goes round the table. “The Black Flag” also means the pirate who holds it.

rules-drapeau-setup =
    Set-up
    - The game is for 2 to 6 pirates, 2 being a variant [ruling]. The deck says how many treasures are in play.
    - Each player gets a random Pirate, five Adventure cards in hand, and one Treasure card face down in their ship's hold. Pirates lie face up [ruling].
    - The youngest player takes the Black Flag and starts.

rules-drapeau-hold =
    The hold and the island
    A hold takes four Treasure cards. Whoever has more, in or out of turn, at once throws cards of their choice into the sea until four remain [ruling].
    Whatever goes into the sea washes up face down on the island, which starts empty [ruling].

rules-drapeau-turn =
    A turn
    First you must draw, in one of three ways:
    - take two Adventure cards, if you have fewer than six in hand;
    - take the top Treasure card;
    - search the island in secret, and take one card.
    You cannot choose an empty source, and with no source you skip the draw [ruling]. When an Adventure card must be drawn from an empty pile, the discards become the pile; if there are none either, the card is not drawn [ruling].
    Then you take one action: lay a permanent, play a special, duel, board, or pass.
    A ship has at most three permanents. With three, you cannot lay, steal or loot another [ruling].

rules-drapeau-final =
    A complete treasure and the final duel
    After your action, see whether your hold has the four parts of one treasure. If so, it is shown to all [ruling].
    - If you hold the Black Flag, you win at once.
    - If not, you attack the Black Flag in the final duel. Win it, and you win the game.
    - After a loss or a tie, the Black Flag takes one of your four cards, instead of a duel's usual prize. That card is picked at random [ruling].

rules-drapeau-flag =
    The Black Flag
    If you hold the flag at the end of your turn, you hand it to your right, to the pirate who plays before you. The turn goes to your left.
    So with four pirates the flag meets the turn every three turns, and with five every four. With two it always does, and there is no final duel.

rules-drapeau-duel =
    Duel
    To attack, you need a card in hand and the defender needs a Treasure card [ruling].
    A duellist with an empty hand (a defender, or either side in a final duel, the attacker first) draws one card; if one of them still has none, nobody wins, not even a pirate who wins ties [ruling].
    - Each commits one Adventure card face down. The attacker commits first [ruling].
    - The defender claims that their card is higher, or lower, than the attacker's. They may lie.
    - The attacker calls the claim true or false.
    - Both cards are shown and discarded. With equal values, nothing happens. Otherwise the attacker wins if the call was right, and the defender wins if it was wrong.
    The winner takes a Treasure card at random from the loser, if there is one.

rules-drapeau-boarding =
    Boarding
    The attacker and the defender are the two captains. The defender must have a Treasure card or a permanent [ruling].
    - Flight. A defender who has a Treasure card may throw the one of their choice into the sea. That ends the boarding.
    - Rally. Each other pirate joins a side as an ally, or stays out. Each is asked once, from the attacker's left [ruling].
    - Cards. Each captain may commit two Adventure cards face down, and each ally one. The attacker goes first, then the defender, then the allies in rally order [ruling].
    - Combat. A side's total is its captain's attack or defence, its members' other bonuses, and the cards that it has turned [ruling]. A tie counts for the attacker.
    - The side that is behind may turn cards. Its members who have a face-down card are asked in order, the captain first, to turn one or keep them [ruling]. After each card turned, the asking starts again with the captain of the side that is then behind [ruling]. When all who are asked keep theirs, or nobody can be asked, that side has lost.
    Turned cards are discarded. The others go back to their hands unseen, before the loot [ruling].

rules-drapeau-loot =
    Loot
    After a boarding, only the losing captain is looted. Anyone may take nothing.
    - The winning captain takes a permanent, or the Treasure card of their choice. To choose it, they look at the hold [ruling].
    - Then each winning ally, in rally order, takes a permanent of their choice or a Treasure card at random.

rules-drapeau-cards =
    Cards and powers
    Every Adventure card has a value, for duels and boardings. Some also say what they do in a fight: that applies only once they are turned. A permanent or a special used in a fight has no other effect.
    - A crew card is only for fights.
    - A permanent is laid on your ship. Its powers add up with those of your Pirate and of your other permanents.
    - A special is discarded, and then takes effect. You can play it only when its first effect can do something: there is a card on the island, a ship that can be boarded, a permanent to take and room for it, and so on.
    On a card, a rival is any other pirate, and a fight is a duel or a boarding. The enemy is the other duellist or the other side's captain. When a card and these rules disagree, the card wins.
    If both duellists win ties, neither does. If you draw several Treasure cards, you draw them all before throwing any into the sea. In a swap you may give back the card that you took, and the hold's limit is not checked in between.

rules-drapeau-secrets =
    Who knows what
    - Everyone sees: the Pirates, the permanents, the flag and the discards; and how many cards are in each hand, hold and pile, on the island, or committed.
    - Only you see, whenever you like: your hand, your hold and the cards that you have committed.
    - A Treasure card that changes ship is seen by both pirates. One that goes into the sea is seen by its owner alone.
    - When you search the island or look at a hold, nobody else sees it.
rules-drapeau-deck-high-seas =
    The High Seas deck
    It has { $count } Adventure cards, and is this project's own, not that of the published game.
rules-drapeau-deck-basic =
    The basic deck
    It has { $count } Adventure cards, and is this project's own, not that of the published game.
rules-drapeau-deck-custom =
    The deck
    This is a custom deck, with { $count } Adventure cards.

rules-drapeau-pirates = Pirates
rules-drapeau-crew = Crew
rules-drapeau-permanent =
    Permanents
    They work for as long as they lie on your ship.
rules-drapeau-special =
    Specials
    They are played as your action, and discarded.
rules-drapeau-card = { $name } (value { $value }, { $count ->
        [one] 1 copy
       *[other] { $count } copies
    }): { $text }
rules-drapeau-treasures =
    Treasures
    Each has four parts. Those in play depend on the number of pirates.
rules-drapeau-in-play = { $seats } pirates: { $treasures }.
rules-drapeau-never-in-play = Never in play: { $treasures }.
rules-drapeau-values = Spread of values
rules-drapeau-value = Value { $value }: { $count ->
        [one] 1 card
       *[other] { $count } cards
    }

# Each ruling is shown only with a deck that needs it.
rules-drapeau-rulings = When powers meet
rules-drapeau-ruling-order = A special's effects happen in order, and what can no longer be done is skipped. Whom they reach is settled when it is played [ruling].
rules-drapeau-ruling-before-fight = Powers that act as a fight starts come after any block and before the flight, the attacker's first. The final duel sets off none [ruling].
rules-drapeau-ruling-flag-duel = In a duel for the flag, no Treasure card is at stake, and the holder needs none. If you lose with a complete treasure, the final duel still follows [ruling].
rules-drapeau-ruling-act-again = Extra actions are granted once in a turn at most. A complete treasure counts only after the last one [ruling].
rules-drapeau-ruling-after-fight = After a fight, the prize or the loot comes first. Then come the powers of the attacker, the defender, each ally, and those who stayed out, even those of a permanent that was just looted. A tied duel and a flight are neither won nor lost [ruling].
rules-drapeau-ruling-worth = What a card is worth is fixed when it is turned, and is never below 0 [ruling].
rules-drapeau-ruling-copy = A card that copies the enemy's best takes what that card is worth at that moment. If the enemy has turned none, it keeps its own value [ruling].
rules-drapeau-ruling-cancel = A cancelled card is worth 0, but its other effects still happen. Of equal cards, the first turned is cancelled [ruling].
rules-drapeau-ruling-send-back = The card sent back to hand is the first face-down card of the first enemy who has one, the captain first. Nobody sees it [ruling].
rules-drapeau-ruling-reverse = A duel's order is reversed after every bonus, and a tie stays a tie. Two reversals cancel out [ruling].
rules-drapeau-ruling-duel-bonus = In a duel, a ship's bonuses change its card's value before the cards are compared [ruling].
rules-drapeau-ruling-prize = Only the attacker chooses a duel's prize. A defender who wins takes a card at random [ruling].
rules-drapeau-ruling-aimed = A special is aimed at you if it singles you out. One that reaches every rival is aimed at nobody [ruling].
rules-drapeau-ruling-block = You decide whether to block before anything happens. A blocked special is lost with all its effects, and a blocked fight still uses up the action [ruling].
rules-drapeau-ruling-flight-loss = A power that saves your Treasure card when you flee always applies. You still need a Treasure card to flee [ruling].
rules-drapeau-ruling-ally-loot = Allies who are kept out of a hold may still loot permanents. Once the permanent that keeps them out is looted, the hold is open [ruling].
rules-drapeau-ruling-limits = If a ship has several limits on its hold or its permanents, the largest counts. When one drops, the excess goes at once. In a larger hold, four parts still make a complete treasure [ruling].
rules-drapeau-ruling-pass = When cards are passed, everyone picks before any card moves. A pirate with none only receives. The left is the next player [ruling].
rules-drapeau-ruling-stall = A pirate who loses their action still draws, and can still win. Lost actions do not add up [ruling].
rules-drapeau-ruling-salvage = A card never takes a copy of itself from the discards. Everyone sees what is taken [ruling].
rules-drapeau-ruling-hands = An Adventure card that changes hands is seen by both pirates, and a discarded one by everyone [ruling].
