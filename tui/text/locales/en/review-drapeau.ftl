# A move
review-drapeau-move-draw-adventure = Draw Adventure cards
review-drapeau-move-draw-treasure = Draw from the Treasure pile
review-drapeau-move-draw-island = Search the island
review-drapeau-move-take = Take { $card }
review-drapeau-move-give = Give { $card }
review-drapeau-move-jettison = Throw { $card } overboard
review-drapeau-move-discard = Discard { $card }
review-drapeau-move-pass = Pass
review-drapeau-move-lay = Lay { $card }
review-drapeau-move-play = Play { $card }
review-drapeau-move-play-at = Play { $card } against { $name }
review-drapeau-move-play-on = Play { $card } against { $name }'s { $permanent }
review-drapeau-move-duel = Duel { $name }
review-drapeau-move-board = Board { $name }
review-drapeau-move-commit = Commit { $card }
review-drapeau-move-claim-higher = Claim the higher card
review-drapeau-move-claim-lower = Claim the lower card
review-drapeau-move-call-true-higher = Believe that { $name }'s card is higher
review-drapeau-move-call-true-lower = Believe that { $name }'s card is lower
review-drapeau-move-call-false-higher = Deny that { $name }'s card is higher
review-drapeau-move-call-false-lower = Deny that { $name }'s card is lower
review-drapeau-move-flee = Flee
review-drapeau-move-fight = Stay and fight
review-drapeau-move-join-attacker = Join { $name }'s attack
review-drapeau-move-join-defender = Join { $name }'s defence
review-drapeau-move-abstain = Stay out
review-drapeau-move-ready = Commit no more cards
review-drapeau-move-ready-none = Commit no card
review-drapeau-move-flip = Turn { $card }
review-drapeau-move-keep = Turn no card
review-drapeau-move-loot-treasure = Loot a Treasure card
review-drapeau-move-loot-permanent = Loot { $card }
review-drapeau-move-loot-nothing = Loot nothing
review-drapeau-move-block = Block with { $card }
review-drapeau-move-allow = Let it happen

# The decider's things
review-drapeau-own-hold = { $you ->
    [1] your hold
   *[other] { $me }'s hold
    }
review-drapeau-own-ship = { $you ->
    [1] your ship
   *[other] { $me }'s ship
    }
review-drapeau-own-hand = { $you ->
    [1] your hand
   *[other] { $me }'s hand
    }

# What follows a move, by the end of the turn. $often is an adverb and its space, or nothing.
review-drapeau-use = { " " }({ $effect })
review-drapeau-wins = { $you ->
    [1] you { $often }win
   *[other] { $me } { $often }wins
    } the game on the spot
review-drapeau-wins-not = { $you ->
    [1] you miss
   *[other] { $me } misses
    } the win
review-drapeau-beaten = { $name } { $often }wins the game on the spot
review-drapeau-beaten-not = { $name } does not win this turn
review-drapeau-duel-won = { $name } { $often }loses { $duel ->
    [1] the duel
   *[0] a duel
    }
review-drapeau-duel-won-not = no duel is won against { $name }
review-drapeau-duel-lost = { $name } { $often }wins { $duel ->
    [1] the duel
   *[0] a duel
    }
review-drapeau-duel-lost-not = no duel is lost to { $name }
review-drapeau-boarding-won = { $name } { $often }loses { $boarding ->
    [1] the boarding
   *[0] a boarding
    }
review-drapeau-boarding-won-not = { $you ->
    [1] you win
   *[other] { $me } wins
    } no boarding against { $name }
review-drapeau-boarding-lost = { $name } { $often }wins { $boarding ->
    [1] the boarding
   *[0] a boarding
    }
review-drapeau-boarding-lost-not = { $you ->
    [1] you lose
   *[other] { $me } loses
    } no boarding to { $name }
review-drapeau-gains-all = { $you ->
    [1] you { $often }complete
   *[other] { $me } { $often }completes
    } { $what }
review-drapeau-gains-all-not = { $what } stays incomplete
review-drapeau-gains-parts = { $hold } { $often }reaches { $parts } parts of { $what }
review-drapeau-gains-parts-not = { $hold } stays short of { $parts } parts of { $what }
review-drapeau-gains-from = { $you ->
    [1] you { $often }get
   *[other] { $me } { $often }gets
    } a part of { $what } from { $name }
review-drapeau-gains-from-not = no part of { $what } comes from { $name }
review-drapeau-gains-loot = { $you ->
    [1] you { $often }take
   *[other] { $me } { $often }takes
    } a Treasure card from { $name }
review-drapeau-gains-loot-not = no Treasure card comes from { $name }
review-drapeau-gains-dug = { $you ->
    [1] you { $often }turn
   *[other] { $me } { $often }turns
    } up a new Treasure card
review-drapeau-gains-dug-not = nothing comes from the Treasure pile
review-drapeau-gains-ashore = { $you ->
    [1] you { $often }pick
   *[other] { $me } { $often }picks
    } a Treasure card from the island
review-drapeau-gains-ashore-not = nothing comes from the island
review-drapeau-gains-card = { $hold } { $often }gains a Treasure card
review-drapeau-gains-card-not = { $hold } gains no Treasure card
review-drapeau-loses-to = { $name } { $often }gets a part of { $what } from { $hold }
review-drapeau-loses-to-not = { $name } gets no part of { $what }
review-drapeau-loses = { $hold } { $often }loses a part of { $what }
review-drapeau-loses-not = no part of { $what } goes overboard
review-drapeau-rest-ashore = { $hold } { $often }has { $what }, more of which lies on the island
review-drapeau-rest-ashore-not = the island is no help with { $what }
review-drapeau-rest-buried = { $hold } { $often }has { $what }, more of which is in the pile
review-drapeau-rest-buried-not = the Treasure pile is no help with { $what }
review-drapeau-rival-collects = { $name } { $often }gets a part closer to a treasure
review-drapeau-rival-collects-not = { $name } gets no closer to a treasure
review-drapeau-rival-loses = { $name }'s best treasure { $often }loses a part
review-drapeau-rival-loses-not = { $name }'s best treasure loses nothing
review-drapeau-rival-near = { $name } is { $often }left with at least three parts of a treasure
review-drapeau-rival-near-not = { $name } is left with two parts of a treasure at most
review-drapeau-rival-ashore = a part that { $name } needs { $often }lies on the island
review-drapeau-rival-ashore-not = the island has nothing that { $name } needs
review-drapeau-fits = { $ship } { $often }gains { $what }{ $use }
review-drapeau-fits-not = { $ship } goes without { $what }
review-drapeau-stripped = { $ship } { $often }loses { $what }
review-drapeau-stripped-not = { $ship } keeps { $what }
review-drapeau-strips = { $name } { $often }loses { $what }
review-drapeau-strips-not = { $name } keeps { $what }
review-drapeau-flag = { $you ->
    [1] you { $often }seize
   *[other] { $me } { $often }seizes
    } the Black Flag and the next turn
review-drapeau-flag-not = { $you ->
    [1] you do
   *[other] { $me } does
    } not seize the Black Flag
review-drapeau-blocked = { $name } { $often }blocks it with { $what }
review-drapeau-blocked-not = { $name } does not use { $what }
review-drapeau-stalls = { $name } { $often }loses the next action
review-drapeau-stalls-not = { $name } keeps the next action
review-drapeau-looks = { $you ->
    [1] you { $often }see
   *[other] { $me } { $often }sees
    } into { $name }'s hold
review-drapeau-looks-not = { $name }'s hold stays unseen
review-drapeau-card-kept = { $what }{ $use } { $often }stays in { $hand } for later
review-drapeau-card-kept-not = { $what } leaves { $hand }
review-drapeau-card-picked = { $hand } { $often }gains { $what }{ $use }
review-drapeau-card-picked-not = { $hand } goes without { $what }
review-drapeau-card-spared-boarding-won = the boarding is { $often }won without { $what }, which stays in { $hand }
review-drapeau-card-spared-boarding-won-not = the boarding is lost, or costs { $what }
review-drapeau-card-spared-boarding-lost = the boarding is { $often }lost, but { $what } stays in { $hand }
review-drapeau-card-spared-boarding-lost-not = { $what } is spent, unless the boarding is won
review-drapeau-draws = { $hand } gains { $about }{ $count ->
    [one] 1 new card
   *[other] { $count } new cards
    }
review-drapeau-draws-not = { $hand } gains { $almost }nothing
# What a move does, where there is nothing more to say of it
review-drapeau-does-draw-adventure = you get cards to play and to fight with
review-drapeau-does-draw-treasure = you get a Treasure card, unseen
review-drapeau-does-draw-island = you choose a Treasure card from the island
review-drapeau-does-parts = you will hold { $count ->
    [0] no part
    [one] 1 part
   *[other] { $count } parts
    } of { $what }
review-drapeau-does-gain = you gain { $what }{ $use }
review-drapeau-does-play = { $what } is played for its effect{ $use }
review-drapeau-does-discard = you keep your other cards
review-drapeau-does-pass = you take no risk
review-drapeau-does-duel = you take a Treasure card from { $name } if you win
review-drapeau-does-board = you loot { $name } if your side wins
review-drapeau-does-commit = { $what }{ $use } is ready to fight for you
review-drapeau-does-claim-higher = if your card is higher, you win by being doubted
review-drapeau-does-claim-lower = if your card is higher, you win by being believed
review-drapeau-does-call-true = you win if { $name }'s claim is true
review-drapeau-does-call-false = you win if { $name }'s claim is false
review-drapeau-does-flee = the boarding ends at once
review-drapeau-does-fight = you loot the attacker if you win
review-drapeau-does-join = you share the loot if { $name } wins
review-drapeau-does-abstain = you keep out of the fight
review-drapeau-does-ready = the rest of your hand is saved
review-drapeau-does-flip = { $what } counts for your side
review-drapeau-does-keep = what you have not turned comes back to your hand
review-drapeau-does-loot-treasure = you take a Treasure card from the loser
review-drapeau-does-loot-nothing = your hold stays as it is
review-drapeau-does-block = { $what } stops it
review-drapeau-does-allow = you keep your guard for later
