# In the journal
seats-left = { $before } s'en va. { $after }, un robot ({ $level }), prend sa place.
seats-resigned = { $before } abandonne. { $after }, un robot ({ $level }), finit la partie.
seats-arrived = { $after } prend la place { DE($before) }.
seats-renamed = { $before } s'appelle désormais { $after }.
seats-level = { $after } joue désormais au niveau { $level }.

# Giving up
seats-give-up = Qui abandonne ?
seats-resign = { $name }
seats-resign-detail = Un robot finit à la place { DE($name) }, pour qui la partie compte comme une défaite.
seats-resign-ask = { $name }, vous abandonnez ?
seats-resign-yes = J'abandonne
seats-stop = Toute la table
seats-stop-detail = La partie s'arrête ici, pour de bon. Elle ne compte, comme défaite, que pour qui a abandonné.
seats-stop-ask = Arrêter la partie ? Toute la table doit être d'accord.
seats-stop-yes = Oui, arrêter
seats-last = Il ne reste que { $name }. Terminer la partie ici ?
seats-last-end = Terminer ici
seats-last-end-detail = { $name } gagne.
seats-last-on = Jouer jusqu'au bout
seats-last-on-detail = Un robot ne fait que remplacer : { $name } gagne, quoi qu'il arrive.

# Changing seats
seats-title = Places
seats-intro = Quelle place change ?
seats-person = humain
seats-person-detail = Confier cette place à un robot, ou changer le nom.
seats-bot-detail = Donner cette place à une personne, ou changer le niveau ou le nom du robot.
seats-what = Que devient la place { DE($name) } ?
seats-to-bot = La confier à un robot : { $level }
seats-to-bot-ask = Confier la place { DE($name) } à un robot ({ $level }) ? Toute la table doit être d'accord.
seats-to-person = La donner à une personne
seats-to-person-detail = Elle commence derrière le rideau, avec les cartes qu'avait le robot.
seats-to-person-name = Qui prend la place { DE($name) } ?
seats-to-person-ask = Donner la place { DE($name) }, et ses cartes, à { $new } ? Toute la table doit être d'accord.
seats-rename = Changer le nom
seats-rename-detail = La même personne continue sous un autre nom.
seats-rename-name = Quel est le nouveau nom { DE($name) } ?
seats-rename-ask = Appeler désormais { $name } « { $new } » ? Toute la table doit être d'accord.
seats-name-detail = { $limit } caractères au plus.
seats-name-held = « { $name } » a déjà occupé une autre place dans cette partie, et en connaît les cartes.
seats-no = Non, ne rien changer
seats-yes = Tout le monde est d'accord
seats-yes-detail = Le journal le mentionne, et la partie enregistrée en garde la trace.
# Téléphones
seats-phone = { $name } joue sur son téléphone.
seats-phones = { $count ->
    [one] { $names } joue désormais sur son téléphone.
   *[other] { $names } jouent désormais sur leur téléphone.
    }
seats-no-phones = { $count ->
    [one] { $names } ne joue plus sur son téléphone.
   *[other] { $names } ne jouent plus sur leur téléphone.
    }
