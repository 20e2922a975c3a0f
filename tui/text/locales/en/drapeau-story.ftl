drapeau-tell-turn = Turn { $number }: { $name }
drapeau-tell-no-draw = { $name } has nowhere to draw from.
drapeau-tell-draw-adventure = { $count ->
        [0] { $name } finds no Adventure card left to draw.
        [one] { $name } draws an Adventure card.
       *[other] { $name } draws { $count } Adventure cards.
    }
drapeau-tell-draw-treasure = { $count ->
        [one] { $name } draws a Treasure card.
       *[other] { $name } draws { $count } Treasure cards.
    }
drapeau-tell-reshuffle = The Adventure pile is empty: the discards ({ $count }) are shuffled to replace it.
drapeau-tell-drew = { $name } gets { $card }.
drapeau-tell-search = { $name } searches the island.
drapeau-tell-search-seen = { $name } searches the island, and sees: { $cards }.
drapeau-tell-look = { $name } looks at { $other }'s hold.
drapeau-tell-look-seen = { $name } sees in { $other }'s hold: { $cards }.
drapeau-tell-pass = { $name } passes.
drapeau-tell-lay = { $name } lays { $card }: “{ $text }”
drapeau-tell-play = { $name } plays { $card }.
drapeau-tell-play-at = { $name } plays { $card } against { $other }.
drapeau-tell-destroyed = { $name } destroys { $other }'s { $card }.
drapeau-tell-stolen = { $name } steals a permanent from { $other }: { $card }.
drapeau-tell-looted = { $name } loots a permanent from { $other }: { $card }.
drapeau-tell-flag = { $name }'s turn is over: the Black Flag goes to { $other }.
drapeau-tell-flag-seized = { $other } seizes the Black Flag from { $name }!

drapeau-tell-duel = { $name } challenges { $other } to a duel!
drapeau-tell-final = THE FINAL DUEL! To win the game, { $name } must beat { $other }, who holds the Black Flag.
drapeau-tell-commit = { $name } commits a card face down.
drapeau-tell-commit-seen = { $name } commits { $card } face down.
drapeau-tell-claim-higher = { $name } claims: “My card is higher than yours.”
drapeau-tell-claim-lower = { $name } claims: “My card is lower than yours.”
drapeau-tell-call-true = { $name } calls: “True!”
drapeau-tell-call-false = { $name } calls: “False!”
drapeau-tell-shown = { $attacker } shows { $first }, and { $defender } { $second }.
drapeau-verdict-right-call = The defender's card is { $order ->
        [higher] higher
       *[lower] lower
    }: the call was right, so { $attacker } wins the duel.
drapeau-verdict-wrong-call = The defender's card is { $order ->
        [higher] higher
       *[lower] lower
    }: the call was wrong, so { $defender } wins the duel.
drapeau-verdict-tie = Equal values: nobody wins the duel.
drapeau-verdict-wins-ties = Equal values: { $winner } has the power to win ties, and wins the duel.
drapeau-verdict-no-card = A duellist has no card, and there is none to draw: nobody wins the duel.

drapeau-tell-board = { $name } boards { $other }! { $flight }
drapeau-tell-flee = { $name } flees.
drapeau-tell-fight = { $name } stands and fights.
drapeau-tell-join-attack = { $name } joins the attack.
drapeau-tell-join-defence = { $name } joins the defence.
drapeau-tell-abstain = { $name } stays out.
drapeau-tell-ready-none = { $name } commits no card.
drapeau-tell-combat = The combat begins: attack { $attack }, defence { $defence }.
drapeau-tell-turn-attack = { $name } turns { $card } (+{ $value }): the attack has { $total }.
drapeau-tell-turn-defence = { $name } turns { $card } (+{ $value }): the defence has { $total }.
drapeau-tell-keep = { $name } turns no card.
drapeau-tell-won-attack = The attack wins, { $attack } against { $defence }: { $name } beats { $other }.
drapeau-tell-won-defence = The defence wins, { $defence } against { $attack }: { $name } beats { $other }.
drapeau-tell-won-tie = { $attack } against { $defence }: a tie goes to the attack, so { $name } beats { $other }.
drapeau-tell-no-loot = { $name } takes no loot.

drapeau-tell-complete = { $name } shows a complete treasure: { $treasure }!
drapeau-tell-win-duel = { $name } wins the final duel, and the game! The prize: { $treasure }.
drapeau-tell-win-flag = { $name } holds the Black Flag and wins the game! The prize: { $treasure }.

# A Treasure card moves. Those who do not see it read the first message in place of its name.
drapeau-a-treasure-card = a Treasure card
drapeau-this-treasure-card = { $card }
drapeau-moved-dig = { $taker } finds { $card }.
drapeau-moved-search = { $taker } takes { $card } from the island.
drapeau-moved-duel = For winning the duel, { $taker } takes { $card } from { $giver }, at random.
drapeau-moved-final = The final duel was not won: { $taker } takes { $card } from { $giver }, at random.
drapeau-moved-loot = { $taker } loots { $card } from { $giver }.
drapeau-moved-swap = { $taker } takes { $card } from { $giver }.
drapeau-moved-give = In return, { $giver } gives { $card } to { $taker }.
drapeau-moved-overflow = With the hold too full, { $giver } throws { $card } into the sea. It washes up on the island.
drapeau-moved-flight = To get away, { $giver } throws { $card } into the sea. It washes up on the island.
drapeau-moved-sunk = { $giver } loses { $card } to the sea, at random. It washes up on the island.
