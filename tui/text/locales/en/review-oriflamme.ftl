# A card inside a sentence
review-oriflamme-the = the { $card }
review-oriflamme-yours = your { $card }
review-oriflamme-supposed = { $id ->
    [trap] a
   *[other] an
    } { $card } of { $name }'s
review-oriflamme-later = { $card } (placed later)
review-oriflamme-hidden = { $name }'s hidden card (slot { $slot })

# A move
review-oriflamme-move-place = Place { $card }
review-oriflamme-move-place-left = Place { $card } on the left
review-oriflamme-move-place-right = Place { $card } on the right
review-oriflamme-move-stack = Stack { $card } on { $under }
review-oriflamme-move-wait = Wait with { $card }
review-oriflamme-move-reveal = Reveal { $card }
review-oriflamme-move-strike = Eliminate { $target }
review-oriflamme-move-rob = Spy on { $target }
review-oriflamme-move-bribe = Bribe { $target }
review-oriflamme-move-copy = Copy { $target }
review-oriflamme-move-give = Put points on { $target }
review-oriflamme-move-mark = Put a Verdict on { $target }
review-oriflamme-move-activate = Activate { $target }
review-oriflamme-move-shift-left = Move { $target } to the left end
review-oriflamme-move-shift-right = Move { $target } to the right end
review-oriflamme-move-shift-between = Move { $target } between slots { $before } and { $after }
review-oriflamme-move-shift-onto = Move { $target } onto slot { $onto }
review-oriflamme-move-swap = Swap the Informer for { $card }
review-oriflamme-move-gain = Take Influence with { $card }
review-oriflamme-move-cash = Cash in { $card }

# What follows a move, by the end of the next round. $often is an adverb and its space, or nothing.
review-oriflamme-falls = { $second } { $often }eliminates { $first }
review-oriflamme-falls-not = { $first } is safe from { $second } for now
review-oriflamme-falls-hidden = { $second } { $often }eliminates { $first } before it can act
review-oriflamme-falls-hidden-not = { $second } does not eliminate { $first } before it acts
review-oriflamme-falls-any = a rival { $often }eliminates { $first }
review-oriflamme-falls-any-not = { $first } is safe for now
review-oriflamme-falls-to = { $name } { $often }eliminates { $first }
review-oriflamme-falls-to-not = { $first } is safe from { $name } for now
review-oriflamme-strikes-later = { $first } { $often }eliminates a card that { $name } places later
review-oriflamme-strikes-later-not = { $name }'s next cards escape { $first }
review-oriflamme-strikes-any = { $first } is { $often }eliminated{ $too ->
    [1] { " " }later on
   *[0] { "" }
    }
review-oriflamme-strikes-any-not = nobody eliminates { $first }
review-oriflamme-snares-later = a card that { $name } places later { $often }walks into { $first }
review-oriflamme-snares-later-not = { $first } catches none of { $name }'s next cards
review-oriflamme-own = { $first } { $often }ends up eliminating { $second }
review-oriflamme-own-not = { $first } leaves { $second } alone
review-oriflamme-itself = { $first } { $often }ends up eliminating itself
review-oriflamme-itself-not = { $first } does not eliminate itself
review-oriflamme-strikes = { $first } { $often }eliminates { $second }{ $too ->
    [1] { " " }later on
   *[0] { "" }
    }
review-oriflamme-strikes-not = { $second } escapes { $first }
review-oriflamme-snares = { $second } { $often }walks into { $first }
review-oriflamme-snares-not = { $first } does not catch { $second }
review-oriflamme-snared = { $first } { $often }walks into { $second }
review-oriflamme-snared-not = { $first } stays clear of { $second }
review-oriflamme-unpaid = a rival Heir { $often }stops { $first } from paying
review-oriflamme-unpaid-not = no rival Heir gets in the way of { $first }
review-oriflamme-bribed = { $name } { $often }bribes { $first }
review-oriflamme-bribed-not = { $name } does not bribe { $first }

# And by the end of the game. $about and $almost are a word and its space, or nothing.
review-oriflamme-earns = { $first } earns { $about }{ $count } Influence
review-oriflamme-earns-not = { $first } earns { $almost }nothing
review-oriflamme-rival-earns = { $first } earns { $about }{ $count } Influence
review-oriflamme-rival-earns-not = { $first } earns { $almost }nothing more
review-oriflamme-wasted = the game ends with { $about }{ $count ->
    [one] 1 point
   *[other] { $count } points
    } wasted on { $first }
review-oriflamme-wasted-not = { $almost }nothing is wasted on { $first }
review-oriflamme-robs = { $first } costs { $name } { $about }{ $count } Influence
review-oriflamme-robs-not = { $first } costs { $name } { $almost }nothing
review-oriflamme-robbed = { $first } costs { $you ->
    [1] you
   *[other] the family
    } { $about }{ $count } Influence
review-oriflamme-robbed-not = { $first } costs { $you ->
    [1] you
   *[other] the family
    } { $almost }nothing
review-oriflamme-total = { $you ->
    [1] you finish
   *[other] { $name } finishes
    } with { $about }{ $count } Influence
review-oriflamme-total-not = { $you ->
    [1] you finish
   *[other] { $name } finishes
    } with { $almost }nothing
review-oriflamme-total-rival = { $name } finishes with { $about }{ $count } Influence
review-oriflamme-total-rival-not = { $name } finishes with { $almost }nothing
# What a move does, where there is nothing more to say of it
review-oriflamme-does-place = { $card } ({ $effect }) joins the Line
review-oriflamme-does-wait = { $card } stays hidden and gathers a point
review-oriflamme-does-reveal = { $card } acts at once
review-oriflamme-does-wait-snare = { $card } stays hidden, ready for an attacker
review-oriflamme-does-reveal-snare = { $card } is spent without catching anyone
review-oriflamme-does-aim = it falls on { $name }'s family
review-oriflamme-does-little = little else changes
