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
drapeau-tell-draw-adventure-more = { $name } draws { $count } Adventure cards (bonus: { $sources }).
drapeau-tell-draw-treasure-more = { $name } draws { $count } Treasure cards (bonus: { $sources }).
drapeau-tell-search = { $name } looks at the island.
drapeau-tell-reshuffle = The discards ({ $count }) become the new Adventure pile.
drapeau-tell-drew = { $name } gets { $card }.
drapeau-tell-search-seen = { $name } sees on the island: { $cards }.
drapeau-tell-look = { $name } looks at { $other }'s hold.
drapeau-tell-look-seen = { $name } sees in { $other }'s hold: { $cards }.
drapeau-tell-hand = { $name } looks at { $other }'s hand.
drapeau-tell-hand-seen = { $name } sees in { $other }'s hand: { $cards }.
drapeau-tell-set-aside = { $name } sets { $card } aside, to pass it on.
drapeau-tell-pass = { $name } passes.
drapeau-tell-lay = { $name } lays { $card }: “{ $text }”
drapeau-tell-play = { $name } plays { $card }: “{ $text }”
drapeau-tell-play-at = { $name } plays { $card } against { $other }: “{ $text }”
drapeau-tell-power = { $source } ({ $name }): “{ $text }”
drapeau-tell-acts-again = { $name } takes another action.
drapeau-quoted = { $card }: “{ $text }”
drapeau-tell-guard-special = { $name } discards { $source }: the special is cancelled!
drapeau-tell-guard-duel = { $name } discards { $source }: there is no duel!
drapeau-tell-guard-boarding = { $name } discards { $source }: there is no boarding!
drapeau-tell-guard-flight-loss = Thanks to { $source }, { $name } loses no Treasure card.
drapeau-tell-guard-flight-loss-once = { $name } gives up { $source } instead of a Treasure card.
drapeau-tell-guard-ally-loot = { $source } keeps allies out of { $name }'s hold.
drapeau-tell-allow = { $name } lets it happen.
drapeau-tell-stalled = { $name } will miss their next action.
drapeau-tell-action-lost = { $name } misses this turn's action.
drapeau-tell-destroyed = { $name } destroys { $other }'s { $card }.
drapeau-tell-discarded = { $name } discards a permanent: { $card }.
drapeau-tell-stolen = { $name } steals a permanent from { $other }: { $card }.
drapeau-tell-looted = { $name } loots a permanent from { $other }: { $card }.
drapeau-tell-flag = { $name } hands the Black Flag to { $other }.
drapeau-tell-flag-seized = { $other } seizes the Black Flag from { $name }!

drapeau-tell-duel = { $name } challenges { $other } to a duel!
drapeau-tell-flag-duel = { $name } challenges { $other } to a duel for the Black Flag!
drapeau-tell-final = THE FINAL DUEL! To win the game, { $name } must beat { $other }, who holds the Black Flag.
drapeau-tell-commit = { $name } commits { $card } face down.
drapeau-tell-claim-higher = { $name } claims: “My card is higher than yours.”
drapeau-tell-claim-lower = { $name } claims: “My card is lower than yours.”
drapeau-tell-call-true = { $name } calls: “True!”
drapeau-tell-call-false = { $name } calls: “False!”
drapeau-tell-shown = { $attacker } had { $first }, and { $defender } had { $second }.
drapeau-counted = { $card } (worth { $value })
drapeau-verdict-reversed = { $count ->
        [one] { $card } reverses the order!
       *[other] The two reversals cancel out.
    }
drapeau-verdict-right-call = { $higher }'s card counts as higher: { $attacker } guessed right, and wins the duel.
drapeau-verdict-wrong-call = { $higher }'s card counts as higher: { $attacker } guessed wrong, so { $defender } wins the duel.
drapeau-verdict-tie = Equal values: nobody wins the duel.
drapeau-verdict-wins-ties = Equal values: thanks to { $sources }, { $winner } wins the duel.
drapeau-verdict-no-card = A duellist has no card, and there is none to draw: nobody wins the duel.

drapeau-tell-board = { $name } boards { $other }!
drapeau-tell-board-trapped = { $name } boards { $other }! { $flight }
drapeau-tell-flee = { $name } flees.
drapeau-tell-fight = { $name } stands and fights.
drapeau-tell-join-attack = { $name } joins the attack.
drapeau-tell-join-defence = { $name } joins the defence.
drapeau-tell-abstain = { $name } stays out.
drapeau-tell-ready = { $count ->
        [0] { $name } commits no card.
        [one] { $name } has one card face down.
       *[other] { $name } has { $count } cards face down.
    }
drapeau-tell-combat = The combat begins: attack { $attack }, defence { $defence }.
drapeau-tell-combat-powers = Attack { $attack }, defence { $defence }. Bonuses: { $powers }.
drapeau-share = { $amount } for { $name } ({ $source })
drapeau-share-enemy = { $amount } for { $name }'s enemy ({ $source })
drapeau-tell-turn-attack = { $name } turns { $card } (+{ $value }): the attack has { $total }.
drapeau-tell-turn-defence = { $name } turns { $card } (+{ $value }): the defence has { $total }.
drapeau-tell-turn-attack-changed = { $name } turns { $card }: “{ $text }” It adds { $worth }, and the attack has { $total }.
drapeau-tell-turn-defence-changed = { $name } turns { $card }: “{ $text }” It adds { $worth }, and the defence has { $total }.
drapeau-tell-sent-back = { $name }'s { $source } sends a face-down card back to { $other }'s hand.
drapeau-tell-cancelled = { $name }'s { $source } cancels { $other }'s { $card }: that side falls to { $total }!
drapeau-tell-keep = { $name } turns no card.
drapeau-tell-won-attack = The attack wins, { $attack } against { $defence }: { $name } beats { $other }.
drapeau-tell-won-defence = The defence wins, { $defence } against { $attack }: { $name } beats { $other }.
drapeau-tell-won-tie = { $attack } against { $defence }: a tie goes to the attack, so { $name } beats { $other }.
drapeau-tell-no-loot = { $name } takes no loot.

drapeau-tell-complete = { $name } shows a complete treasure: { $treasure }!
drapeau-tell-completes = That completes a treasure: { $treasure }!
drapeau-tell-win-duel = { $name } wins the final duel, and the game! The prize: { $treasure }.
drapeau-tell-win-flag = { $name } holds the Black Flag and wins the game! The prize: { $treasure }.

# A card moves. $card is one of the first three messages.
drapeau-a-treasure-card = a Treasure card
drapeau-an-adventure-card = an Adventure card
drapeau-this-card = { $card }
drapeau-moved-dig = { $taker } finds { $card }.
drapeau-moved-search = { $taker } searches the island, and takes { $card }.
drapeau-moved-duel = As the prize, { $taker } takes { $card } from { $giver }.
drapeau-moved-final = The challenge has failed: { $taker } takes { $card } from { $giver }, at random.
drapeau-moved-loot = { $taker } loots { $card } from { $giver }.
drapeau-moved-swap = { $taker } takes { $card } from { $giver }.
drapeau-moved-give = In return, { $giver } gives { $card } to { $taker }.
drapeau-moved-overflow = Hold full: { $giver } throws { $card } into the sea.
drapeau-moved-flight = To get away, { $giver } throws { $card } into the sea. It washes up on the island.
drapeau-moved-sunk = { $giver } loses { $card } overboard. It washes up on the island.
drapeau-moved-sunk-by = { $picker } throws { $card } from { $giver }'s hold into the sea.
drapeau-moved-thrown = { $giver } throws { $card } into the sea.
drapeau-moved-stolen = { $taker } takes { $card } from { $giver }.
drapeau-moved-gift = { $giver } gives { $card } to { $taker }.
drapeau-moved-pass = { $giver } passes { $card } to { $taker }.
drapeau-moved-salvage = { $taker } takes { $card } from the discards.
drapeau-moved-discard = { $giver } discards { $card }.
