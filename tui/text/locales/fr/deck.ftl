deck-help = Jouez à Drapeau Noir avec vos propres cartes : exportez l'un des paquets du jeu, modifiez-le, vérifiez-le, puis jouez avec --deck.
deck-export-help =
    Afficher l'un des paquets du jeu, avec des commentaires qui en expliquent le format. NOM vaut high-seas, ou basic (par défaut).
    Pour le garder dans un fichier : etendard deck export high-seas > perso.toml
deck-check-help =
    Vérifier un paquet et afficher ses cartes telles qu'on les lira en jeu.
    Un paquet incorrect donne une ligne par erreur, et le code de retour 2.

deck-sound = { $file } : Ce paquet se joue à { $seats } pirates.
deck-or = { $first } ou { $last }
deck-namesakes = Ces identifiants portent le même nom, « { $name } », et sont numérotés en jeu : { $ids }.
deck-name-high-seas = Haute Mer
deck-name-basic = De base
deck-neither = « { $name } » n'est ni un fichier, ni l'un des paquets du jeu : { $names }.
deck-faults = { $file } : Ce paquet contient { $count } erreurs.
deck-empty = Ce fichier ne contient aucun paquet. « etendard deck export » en affiche un qui peut servir de modèle.
deck-too-deep = Ses tables ou ses listes sont trop imbriquées pour un paquet.
deck-number-too-long = L'un de ses nombres a beaucoup trop de chiffres.

deck-syntax = Ligne { $line }, colonne { $column } : { $cause }
deck-syntax-curly = C'est un guillemet typographique, comme en mettent les traitements de texte. Utilisez des guillemets droits (").
deck-syntax-accent = Un identifiant accentué doit être entre guillemets droits ("). Sinon, retirez l'accent.
deck-syntax-twice = « { $key } » sert deux fois.
deck-syntax-key-twice = Une clé figure deux fois entre ces accolades.
deck-syntax-equals = Un signe égal (=) doit suivre la clé, et une clé ne contient pas d'espace.
deck-syntax-bracket = Il manque un crochet fermant (]).
deck-syntax-comma = Il manque une virgule ou une accolade fermante.
deck-syntax-one-line = Il manque l'accolade fermante. Une entrée entre accolades doit tenir sur une seule ligne.
deck-syntax-last-comma = Retirez la virgule qui précède l'accolade fermante.
deck-syntax-line-end = La ligne devrait finir ici. Chaque entrée a sa propre ligne, et un commentaire commence par #.
deck-syntax-quote = Il manque un guillemet à un texte de cette ligne.
deck-syntax-control = Il y a ici un caractère de contrôle invisible. Supprimez-le.
deck-syntax-backslash = Dans un texte, une barre oblique inverse doit être doublée (\\).
deck-syntax-value = Il faut ici un nombre, un texte entre guillemets droits ("), ou true ou false en minuscules.
deck-syntax-key = Il faut ici une clé, faite de lettres, de chiffres et de tirets.
deck-syntax-other = Ce n'est pas du TOML valide. Une ligne est une [section], une « clé = valeur », ou un commentaire qui commence par #.

deck-export-intro =
    Un paquet de Drapeau Noir pour Étendard. Le résumé publié du jeu ne décrit aucune carte : celles-ci sont donc propres au projet. Modifiez-les à votre guise, dans un éditeur de texte brut, puis :
    - vérifiez le fichier : etendard deck check FICHIER
    - jouez avec : etendard play drapeau --deck FICHIER
    Chaque ligne est un identifiant, suivi de ses champs entre accolades. Un identifiant est fait de lettres sans accent, de chiffres et de tirets, et ne sert qu'une fois dans le fichier.
    "en" et "fr" sont les noms anglais et français, de { $name_limit } caractères au plus. Un seul suffit, tout comme un simple "name". Les guillemets doivent être droits. Le texte de chaque carte est rédigé pour vous, d'après ce qu'elle fait ; ajoutez un "text" pour l'écrire vous-même. La page du manuel sur les paquets donne tous les mots de "effect", "power" et "fight".
deck-export-treasures_in_play = Pour chaque nombre de pirates, combien de trésors sont en jeu, en partant du haut de la liste ci-dessous. Retirez une ligne si le paquet ne se joue pas à ce nombre.
deck-export-treasures = Chaque trésor donne quatre cartes Trésor. Leur ordre compte.
deck-export-every_pirate = Les pouvoirs communs à tous les pirates, chacun sous son propre nom. Ils s'écrivent comme ceux d'un pirate.
deck-export-pirates = Au moins un pirate par personne. Un pirate combine librement ces pouvoirs, ou n'en a aucun :
deck-export-up-to = { $text } (Jusqu'à { $high }.)
deck-export-crew =
    Les cartes Aventure occupent les trois sections suivantes, toutes facultatives. En tout, il en faut au moins cinq par personne, et { $card_limit } au plus. Chacune a une valeur ("value") pour les duels et les abordages, de { $low } à { $high }, et un nombre d'exemplaires ("copies").
    L'équipage ne sert qu'à combattre. Toute carte Aventure peut avoir un "fight", qui s'applique quand on la retourne. Par exemple :
deck-export-permanents = Permanentes : posées sur un navire, elles combinent librement les mêmes pouvoirs que les pirates. Les pouvoirs se cumulent. Les uns et les autres peuvent aussi avoir un "power", ou une liste. Par exemple :
deck-export-specials = Spéciales : jouées une fois, pour un "effect", ou une liste. C'est l'un de ces noms, ou un assemblage comme dans les derniers exemples :
