saves-busy = { $file }: This game is already open in another window.
saves-failed = The game is not being saved. { $cause }
saves-forked = Another program has changed { $file }. This game is now saved as { $copy }.
saves-undeleted = { $file } could not be deleted. { $cause }
saves-stored-damaged = { $file } was damaged, so the defaults are in use. The old file is kept as { $aside }. { $cause }
saves-stored-unread = { $file } could not be read, so the defaults are in use. { $cause }
saves-stored-unsaved = { $file } could not be saved. { $cause }
saves-stored-odd = { $count ->
    [one] { $file }: the value of { $keys } is not understood, and is ignored. The rest is kept.
   *[other] { $file }: the values of { $keys } are not understood, and are ignored. The rest is kept.
 }
saves-parting = Your game is saved. To go on with it: { $command }
saves-parting-unsaved = The last moves of your game of { $game } could not be saved. { $cause }
saves-left-unsaved = That game is not saved yet. { $cause } It is kept and tried again until you quit.
saves-continue-unsaved = Back to the game that could not be saved yet.
