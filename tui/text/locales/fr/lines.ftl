# Asking
lines-how = Tapez un numéro, ou aide.
lines-not-an-answer = Réponse inconnue. Tapez l'un de ces numéros, ou aide.
lines-fillers = à, au, le, la, les, l, un, une, de, du, des, d, sur, en, ma, mon, contre, avec, puis, et, est, je, tout, pose, poser
lines-too-long = Cette ligne est trop longue : { $limit } caractères au plus.
lines-no-preview = Il n'y a rien de plus à en dire.
lines-greyed = { $label }, impossible. { $why }
lines-not-now = Ce n'est pas possible ici.
lines-no-table = Il faut une table pour cela : tapez-le pendant une partie.
lines-no-hint = Pas de conseil ici. Tapez aperçu pour savoir ce que fait chaque choix.
lines-suggested = Conseil : { $steps }.
lines-wins = { $count ->
    [one] Le numéro { $numbers } gagne la partie !
   *[other] Les numéros { $numbers } gagnent la partie !
    }
lines-steer = Entrée seule avance d'un coup.

# Lists
lines-more = Suite
lines-from-the-top = Revenir au début
lines-go-back = Retour
lines-picked = choisie
lines-entry = Entrée seule garde : { $text }
lines-entry-help = Tapez retour pour revenir, ou quitter pour sortir.
lines-who =
    { $title }
    Qui joue ? Tapez les noms, séparés par des virgules. Pour un robot, tapez robot, robot facile ou robot difficile.
lines-players = Joueurs
lines-bot = { $name } (robot { $level })
lines-rules-intro = Choisissez une section pour la lire. Pour chercher, tapez règles et quelques mots. Tapez retour pour finir.

# The curtain
lines-headphones = Vous jouez à plusieurs. Avec la synthèse vocale, mettez un casque : les mains sont lues à voix haute.
lines-no-wipe = Attention : rien ne peut être effacé ici, et les cartes de chacun restent lisibles plus haut.
lines-curtain = Passez à { $name }. { $name }, tapez votre nom.
lines-curtain-optional = { $name }, tapez votre nom pour voir vos cartes, ou retour.
lines-curtain-closed = Le rideau est baissé. { $name }, tapez votre nom, ou aide.
lines-public = Retour à la table publique.

# The table
lines-with = { $game }, avec { $names }.
lines-coach = Guide : { $text }
lines-which-card = Tapez carte et l'un de ces noms : { $names }.
lines-which-place = Tapez emplacement ou navire, puis au choix : { $names }.
lines-veiled = C'est à vous de le trouver.
lines-all = tout
lines-earlier = Pour ce qui précède, tapez journal tout.
lines-journal-empty = Il ne s'est encore rien passé.
lines-face-down = Face cachée : { $cards }.
lines-figure = { $count } de { $title } { $column }
lines-no-figure = aucune
lines-perhaps = peut-être { $text }

# Commands: the first name is the one that the help gives, and all of them work in every language.
lines-command-table = table
lines-command-hand = main
lines-command-peek = regarder, voir, mes cartes, coup d'œil
lines-command-hide = cacher
lines-command-score = score, points
lines-command-card = carte, cartes
lines-command-slot = emplacement, case, navire, bateau, famille
lines-command-journal = journal
lines-command-memory = mémo, mémoire
lines-command-hint = conseil, indice
lines-command-undo = annuler
lines-command-menu = menu, pause
lines-command-preview = aperçu
lines-command-back = retour
lines-command-repeat = répéter, répète
lines-command-rules = règles
lines-command-help = aide
lines-command-quit = quitter

lines-answering = Répondez par le numéro d'un choix, ou par ses mots. Ces commandes ne jouent rien, et chacune a sa lettre :
lines-help-entry = { $name }, { $letter } : { $text }
lines-help-table = Tout ce qui est sur la table.
lines-help-hand = Vos cartes, derrière le rideau s'il le faut.
lines-help-score = Qui mène.
lines-help-card = Avec un nom, ce que fait cette carte. Sans nom, toutes les cartes.
lines-help-slot = Avec un numéro ou un nom, tout sur cet emplacement, cette famille ou ce navire. Les mots famille et navire marchent aussi.
lines-help-journal = Les derniers événements. Ajoutez un nombre, ou tout, pour en avoir plus.
lines-help-menu = Les places, l'abandon, les réglages et le menu principal.
lines-help-preview = Ce que fait chaque choix. Ajoutez un numéro pour un seul.
lines-help-back = Revenir d'un pas.
lines-help-repeat = Reposer la question.
lines-help-rules = Les règles. Ajoutez des mots pour y chercher.
lines-help-help = Cette liste.
