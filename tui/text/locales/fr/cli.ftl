cli-usage = Utilisation :
cli-options = Options :
cli-commands = Commandes :
cli-meta-command = COMMANDE
cli-meta-deck = NOM|FICHIER
cli-meta-file = FICHIER
cli-meta-folder = DOSSIER
cli-meta-game = JEU
cli-meta-level = NIVEAU
cli-meta-levels = NIVEAUX
cli-meta-list = LISTE
cli-meta-n = N
cli-meta-name = NOM
cli-meta-names = NOM AUTRE
cli-meta-value = VALEUR

cli-help-word = aide
cli-help =
    Oriflamme et Drapeau Noir : deux jeux de cartes et de bluff, entre amis, sur un seul terminal.
    Sans commande, ouvre le menu.
cli-summary-play = Commencer une partie.
cli-summary-resume = Reprendre une partie enregistrée.
cli-summary-tutorial = Apprendre un jeu en y jouant.
cli-summary-rules = Afficher les règles et les cartes d'un jeu.
cli-summary-replay = Revoir une partie, ou vérifier des fichiers de partie.
cli-summary-review = Noter chaque décision d'une partie terminée.
cli-summary-players = Afficher le palmarès.
cli-summary-suggest = Afficher le coup que jouerait un robot.
cli-summary-simulate = Faire jouer des robots entre eux.
cli-summary-deck = Afficher ou vérifier un paquet de Drapeau Noir.

cli-option-lang = La langue. Par défaut, celle des réglages, ou sinon celle du système.
cli-option-pace = Le rythme auquel les événements s'affichent.
cli-option-ascii = N'utiliser que des caractères ASCII.
cli-option-plain = Jouer en lignes de texte, pour les lecteurs d'écran, les terminaux simples et les tubes.
cli-option-version = Afficher la version.
cli-option-help = Afficher cette aide.
cli-option-seed = Un nombre qui fixe le hasard et les choix des robots, pour pouvoir les reproduire.
cli-option-rule = Une règle maison d'Oriflamme : lord_counts_covered, decree_may_stack, tie_counts_tops. Peut être répété.
cli-option-box = Les cartes d'Oriflamme : base (par défaut), ablaze, alliance, ou mixed pour en tirer dix des trois boîtes.
cli-option-cards = Dix cartes d'Oriflamme au choix, séparées par des virgules.
cli-option-deck = Le paquet de Drapeau Noir : high-seas, basic, ou votre propre fichier TOML. Par défaut high-seas, mais basic pour simulate.

cli-play-help =
    Commence une partie. JEU vaut oriflamme ou drapeau.
    Sans --players, l'écran de préparation demande qui joue.
cli-play-players = Les noms dans l'ordre des places, par exemple "Léa,Tom,bot:hard". Le premier commence. Un robot s'écrit bot, bot:easy, bot:normal ou bot:hard.
cli-resume-help =
    Reprend la dernière partie inachevée, ou celle du FICHIER, qui est alors enregistré après chaque coup.
    Une partie terminée affiche ses résultats.
cli-resume-nothing = Il n'y a aucune partie à reprendre dans { $folder }.
cli-resume-skipped = Une partie plus récente n'a pas pu être ouverte. { $cause }
cli-tutorial-help = Enseigne un jeu en quelques courtes leçons. JEU vaut oriflamme ou drapeau.
cli-replay-help =
    Fait revoir, coup par coup, la partie du FICHIER.
    Avec --json, vérifie plutôt que chaque FICHIER respecte les règles.
cli-replay-json = Afficher une ligne de JSON par fichier : qui joue, les coups permis, les vainqueurs et la position. Tous les secrets y figurent.
cli-replay-one = Sans --json, on ne peut revoir qu'un fichier à la fois.
cli-suggest-help = Pour chaque FICHIER, affiche le coup que jouerait un robot à la place du joueur dont c'est le tour, ou « - » si aucun joueur n'a à jouer.
cli-suggest-bot = Le niveau du robot : easy, normal, hard ou random. Obligatoire.

cli-verbatim = { $text }
cli-in-option = { $option } : { $cause }
cli-see-help = { $cause } Voir « { $command } --help ».
cli-command-unknown = La commande « { $name } » n'existe pas. Commandes possibles : { $known }.
cli-option-unknown = L'option { $option } n'existe pas.
cli-option-misspelt = L'option { $option } n'existe pas. Vouliez-vous dire { $nearest } ?
cli-option-needs-value = L'option { $option } demande une valeur.
cli-option-is-flag = L'option { $option } ne prend pas de valeur.
cli-missing = Il manque { $name }.
cli-missing-choice = Il manque { $name }. Choix possibles : { $known }.
cli-extra-argument = L'argument « { $value } » est de trop.
cli-extra-player = L'argument « { $value } » est de trop. Donnez les joueurs en une seule liste, entre guillemets : --players "Marie Anne,Tom".
cli-quote-open = Le guillemet de « { $value } » n'est jamais refermé.
cli-bot-unknown = « { $value } » est inconnu. Choix possibles : { $known }. Si c'est le nom d'une personne, mettez-le entre guillemets.
cli-bad-value = La valeur de { $name } n'est pas permise.
cli-bad-usage = Cette ligne de commande est incompréhensible.
cli-not-a-number = « { $value } » n'est pas un nombre entier.
cli-seat-count = { $game } se joue de { $least } à { $most }, et non à { $count }. Séparez les joueurs par des virgules.
cli-no-rules = La règle « { $value } » est inconnue : { $game } n'a pas de règle maison.
cli-other-game = { $game } n'a pas cette option : elle appartient à un autre jeu.
cli-no-terminal = Cette commande a besoin d'un terminal : lancez-la sans tube ni redirection, ou ajoutez --plain.
cli-dumb-terminal = Ce terminal ne peut pas afficher le jeu (TERM={ $name }). Ajoutez --plain pour jouer en lignes de texte.
cli-old-console = Cette console ne peut pas afficher le jeu. Utilisez Terminal Windows, ou désactivez la console héritée dans ses propriétés, ou ajoutez --plain.
cli-output-failed = Une lecture ou une écriture a échoué. { $cause }
cli-meta-address = ADRESSE[:PORT]
cli-option-phones = Permet à chacun de tenir sa main sur son téléphone, dans un navigateur, sur le même Wi-Fi.
cli-option-listen = L'adresse où attendre les téléphones, comme 192.168.1.20:8417. Par défaut, celle de cette machine sur le réseau local.
