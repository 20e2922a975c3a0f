saves-busy = { $file }: This game is already open in another window.
saves-failed = The game is not being saved. { $cause }
saves-forked = Another program has changed { $file }. This game is now saved as { $copy }.
saves-undeleted = { $file } could not be deleted. { $cause }
saves-stored-damaged = { $file } was damaged, so the defaults are in use. The old file is kept as { $aside }. { $cause }
saves-stored-unread = { $file } could not be read, so the defaults are in use. { $cause }
saves-stored-unsaved = { $file } could not be saved. { $cause }
