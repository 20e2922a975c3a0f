# A card inside a sentence
review-oriflamme-the = { $article ->
    [l] l'{ $card }
    [la] la { $card }
   *[other] le { $card }
    }
review-oriflamme-yours = votre { $card }
review-oriflamme-supposed = { $id ->
    [trap] un
   *[other] une
    } { $card } { DE($name) }
review-oriflamme-later = { $card } (à venir)
review-oriflamme-hidden = la carte cachée { DE($name) } (n° { $slot })

# A move
review-oriflamme-move-place = Poser { $card }
review-oriflamme-move-place-left = Poser { $card } à gauche
review-oriflamme-move-place-right = Poser { $card } à droite
review-oriflamme-move-stack = Empiler { $card } sur { $under }
review-oriflamme-move-wait = Attendre avec { $card }
review-oriflamme-move-reveal = Révéler { $card }
review-oriflamme-move-strike = Éliminer { $target }
review-oriflamme-move-rob = Espionner { $target }
review-oriflamme-move-bribe = Corrompre { $target }
review-oriflamme-move-copy = Copier { $target }
review-oriflamme-move-give = Mettre des points sur { $target }
review-oriflamme-move-mark = Mettre un Verdict sur { $target }
review-oriflamme-move-activate = Activer { $target }
review-oriflamme-move-shift-left = Déplacer { $target } tout à gauche
review-oriflamme-move-shift-right = Déplacer { $target } tout à droite
review-oriflamme-move-shift-between = Déplacer { $target } entre les n° { $before } et { $after }
review-oriflamme-move-shift-onto = Déplacer { $target } sur le n° { $onto }
review-oriflamme-move-swap = Échanger l'Informateur contre { $card }
review-oriflamme-move-gain = Gagner de l'Influence avec { $card }
review-oriflamme-move-cash = Encaisser { $card }

# What follows a move, by the end of the next round. $often is an adverb and its space, or nothing.
review-oriflamme-falls = { $second } élimine { $often }{ $first }
review-oriflamme-falls-not = { $first } n'a pas à craindre { $second } pour l'instant
review-oriflamme-falls-hidden = { $second } élimine { $often }{ $first } avant sa révélation
review-oriflamme-falls-hidden-not = { $second } ne surprend pas { $first } face cachée
review-oriflamme-falls-any = un rival élimine { $often }{ $first }
review-oriflamme-falls-any-not = { $first } ne risque rien pour l'instant
review-oriflamme-falls-to = { $name } élimine { $often }{ $first }
review-oriflamme-falls-to-not = { $first } n'a pas à craindre { $name } pour l'instant
review-oriflamme-strikes-later = { $first } élimine { $often }une des prochaines cartes { DE($name) }
review-oriflamme-strikes-later-not = { $first } épargne les prochaines cartes { DE($name) }
review-oriflamme-strikes-any = { $first } se fait { $often }éliminer{ $too ->
    [1] { " " }par la suite
   *[0] { "" }
    }
review-oriflamme-strikes-any-not = personne n'élimine { $first }
review-oriflamme-snares-later = { $first } piège { $often }une des prochaines cartes { DE($name) }
review-oriflamme-snares-later-not = { $first } ne piège aucune des prochaines cartes { DE($name) }
review-oriflamme-own = { $first } finit { $often }par éliminer { $second }
review-oriflamme-own-not = { $first } épargne { $second }
review-oriflamme-itself = { $first } finit { $often }par s'éliminer
review-oriflamme-itself-not = { $first } ne s'élimine pas
review-oriflamme-strikes = { $first } élimine { $often }{ $second }{ $too ->
    [1] { " " }par la suite
   *[0] { "" }
    }
review-oriflamme-strikes-not = { $first } laisse vivre { $second }
review-oriflamme-snares = { $first } piège { $often }{ $second }
review-oriflamme-snares-not = { $first } ne piège pas { $second }
review-oriflamme-snared = { $first } tombe { $often }dans { $second }
review-oriflamme-snared-not = { $first } ne risque pas de tomber dans { $second }
review-oriflamme-unpaid = un autre Héritier empêche { $often }{ $first } de rapporter
review-oriflamme-unpaid-not = aucun autre Héritier ne gêne { $first }
review-oriflamme-bribed = { $name } corrompt { $often }{ $first }
review-oriflamme-bribed-not = { $name } ne corrompt pas { $first }

# And by the end of the game. $about and $almost are a word and its space, or nothing.
review-oriflamme-earns = { $first } rapporte { $about }{ $count } d'Influence
review-oriflamme-earns-not = { $first } ne rapporte { $almost }rien
review-oriflamme-rival-earns = { $first } rapporte { $about }{ $count } d'Influence
review-oriflamme-rival-earns-not = { $first } ne rapporte { $almost }plus rien
review-oriflamme-wasted = la partie finit avec { $about }{ $count ->
    [one] 1 point perdu
   *[other] { $count } points perdus
    } sur { $first }
review-oriflamme-wasted-not = { $almost }rien n'est perdu sur { $first }
review-oriflamme-robs = { $first } coûte à { $name } { $about }{ $count } d'Influence
review-oriflamme-robs-not = { $first } ne coûte { $almost }rien à { $name }
review-oriflamme-robbed = { $first } { $you ->
    [1] vous coûte
   *[other] coûte à la famille
    } { $about }{ $count } d'Influence
review-oriflamme-robbed-not = { $first } ne { $you ->
    [1] vous coûte { $almost }rien
   *[other] coûte { $almost }rien à la famille
    }
review-oriflamme-total = { $you ->
    [1] vous finissez
   *[other] { $name } finit
    } avec { $about }{ $count } d'Influence
review-oriflamme-total-not = { $you ->
    [1] vous finissez
   *[other] { $name } finit
    } { $almost }sans rien
review-oriflamme-total-rival = { $name } finit avec { $about }{ $count } d'Influence
review-oriflamme-total-rival-not = { $name } finit { $almost }sans rien
# What a move does, where there is nothing more to say of it
review-oriflamme-does-place = { $card } ({ $effect }) entre dans la File
review-oriflamme-does-wait = { $card } reste face cachée et reçoit un point
review-oriflamme-does-reveal = { $card } agit tout de suite
review-oriflamme-does-wait-snare = { $card } reste face cachée et guette un attaquant
review-oriflamme-does-reveal-snare = { $card } part sans avoir piégé personne
review-oriflamme-does-aim = cela tombe sur la famille { DE($name) }
review-oriflamme-does-little = le reste ne change guère
