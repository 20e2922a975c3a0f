# In the journal
seats-left = { $before } leaves. { $after }, a bot ({ $level }), takes the seat.
seats-resigned = { $before } resigns. { $after }, a bot ({ $level }), plays on.
seats-arrived = { $after } takes the seat of { $before }.
seats-renamed = { $before } is now called { $after }.
seats-level = { $after } now plays at the { $level } level.

# Giving up
seats-give-up = Who is giving up?
seats-resign = { $name }
seats-resign-detail = A bot plays on for { $name }, and the game counts as their loss.
seats-resign-ask = { $name }, do you resign?
seats-resign-yes = I resign
seats-stop = The whole table
seats-stop-detail = The game ends here, for good. It counts only for those who have resigned, as a loss.
seats-stop-ask = Stop the game? The whole table must agree.
seats-stop-yes = Yes, stop
seats-last = Only { $name } is left. End the game here?
seats-last-end = End here
seats-last-end-detail = { $name } wins.
seats-last-on = Play to the end
seats-last-on-detail = A bot only stands in, so { $name } wins however it goes.

# Changing seats
seats-title = Seats
seats-intro = Which seat changes?
seats-person = human
seats-person-detail = Hand this seat to a bot, or change the name.
seats-bot-detail = Give this seat to a person, or change the bot's level or name.
seats-what = What becomes of { $name }'s seat?
seats-to-bot = Hand it to a bot: { $level }
seats-to-bot-ask = Hand { $name }'s seat to a bot ({ $level })? The whole table must agree.
seats-to-person = Give it to a person
seats-to-person-detail = They start behind the curtain, with the cards that the bot had.
seats-to-person-name = Who takes { $name }'s seat?
seats-to-person-ask = Give { $name }'s seat, and its cards, to { $new }? The whole table must agree.
seats-rename = Change the name
seats-rename-detail = The same player goes on under another name.
seats-rename-name = What is { $name }'s new name?
seats-rename-ask = Call { $name } “{ $new }” from now on? The whole table must agree.
seats-name-detail = Up to { $limit } characters.
seats-name-held = “{ $name }” has held another seat in this game, and knows its cards.
seats-no = No, change nothing
seats-yes = We all agree
seats-yes-detail = The journal tells of it, and the game's record keeps it.
# Phones
seats-phone = { $name } plays on a phone.
seats-phones = { $count ->
    [one] { $names } now plays on a phone.
   *[other] { $names } now play on phones.
    }
seats-no-phones = { $count ->
    [one] { $names } no longer plays on a phone.
   *[other] { $names } no longer play on phones.
    }
