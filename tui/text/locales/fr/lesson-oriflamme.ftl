lesson-oriflamme-about = Des familles rivales complotent pour le trône, à coups de cartes cachées dans une même File. Bluff, tempo et un peu de calcul.

lesson-oriflamme-first-round-title = Votre première manche
lesson-oriflamme-first-round-about = Le but du jeu, votre main, et comment poser une carte.
lesson-oriflamme-first-round-goal = { $medium ->
    [spoken] Bienvenue ! Vous êtes Léa. Qui a le plus d'Influence après { $rounds } manches gagne. Votre main : { $hand } cartes secrètes, parmi les { $cards } que possède chaque famille.
   *[screen] Bienvenue ! Vous êtes Léa, la famille A. Qui a le plus d'Influence (●) après { $rounds } manches gagne. La rangée d'images est votre main : { $hand } cartes secrètes, parmi les { $cards } que possède chaque famille.
    }
lesson-oriflamme-first-round-place = { $medium ->
    [spoken] À vous. À chaque manche, chacun pose une carte cachée à un bout de la File. Les cartes agissent ensuite de gauche à droite. Posez votre Héritier pour qu'il agisse en premier.
   *[screen] À vous : votre nom est allumé. À chaque manche, chacun pose une carte cachée à un bout de la File. Les cartes agissent ensuite de gauche à droite. Posez votre Héritier pour qu'il agisse en premier.
    }
lesson-oriflamme-first-round-right = Tout à droite, votre Héritier passe en dernier, après les cartes de Tom et de Zoé. Essayez à gauche.
lesson-oriflamme-first-round-other = C'est permis, mais votre Héritier est resté en main. Cette fois, choisissez-le.
lesson-oriflamme-first-round-reveal = { $medium ->
    [spoken] Vient le tour de votre carte, dont les autres ne voient que le dos. Une carte cachée peut attendre ou être révélée. Révélez votre Héritier.
   *[screen] Au-dessus de la File, le ▶ est sur votre carte, dont les autres ne voient que le dos. Une carte cachée peut attendre ou être révélée. Révélez votre Héritier.
    }
lesson-oriflamme-first-round-hidden = Vous avez attendu. Une carte cachée n'agit pas : votre Influence reste à { $influence }.
lesson-oriflamme-first-round-again = { $medium ->
    [spoken] Vous gagnez { $gained } ! Un personnage révélé reste dans la File, et agit de nouveau à chaque manche. Tapez table pour entendre la File, ou carte et un nom pour lire une carte.
   *[screen] Vous gagnez { $gained } ! Un personnage révélé reste dans la File, et agit de nouveau à chaque manche. Tab permet de lire toute carte de la table.
    }

lesson-oriflamme-waiting-title = Attendre ou révéler
lesson-oriflamme-waiting-about = Laissez grossir un Complot, et encaissez à temps.
lesson-oriflamme-waiting-ripen = { $medium ->
    [spoken] Une carte qui attend reçoit un point. On encaisse ses points en la révélant, et un Complot les double. Rien de visible ne menace le vôtre : laissez-le grossir.
   *[screen] Une carte qui attend reçoit un point (●). On encaisse ses points en la révélant, et un Complot les double. Rien de visible ne menace le vôtre : laissez-le grossir.
    }
lesson-oriflamme-waiting-early = Trop tôt ! Il n'a rapporté que { $gained }, et il ne reviendra pas. Chaque manche d'attente l'aurait fait grossir.
lesson-oriflamme-waiting-harvest = Plus tard, votre Complot a grossi. Mais la carte de Tom était un Soldat : il élimine une carte voisine, et il agit juste après. Que faire ?
lesson-oriflamme-waiting-late = Il ne fallait plus attendre ! Le Soldat a éliminé votre Complot, et ses { $lost } points sont perdus.
lesson-oriflamme-waiting-paid = Il était temps. N'attendez que tant que c'est sans danger.

lesson-oriflamme-eliminating-title = Éliminer
lesson-oriflamme-eliminating-about = Le Soldat frappe toujours.
lesson-oriflamme-eliminating-strike = { $medium ->
    [spoken] À vous de frapper. Révélez votre Soldat, et éliminez l'Héritier de Tom.
   *[screen] À vous de frapper. Révélez votre Soldat, et éliminez l'Héritier de Tom. Au-dessus de la File, ┌─┐ marque chaque carte à sa portée.
    }
lesson-oriflamme-eliminating-aim = Révélé, un Soldat doit frapper une carte voisine. Choisissez l'Héritier de Tom.
lesson-oriflamme-eliminating-spared = Caché, un Soldat ne frappe pas. L'Héritier a survécu, et rapporte { $rival_gained } à Tom.
lesson-oriflamme-eliminating-own = { $medium ->
    [spoken] C'était votre propre Seigneur ! L'Héritier a survécu, et rapporte { $rival_gained } à Tom.
   *[screen] C'était votre propre Seigneur ! L'Héritier a survécu, et rapporte { $rival_gained } à Tom. Les cartes de Tom sont marquées B.
    }
lesson-oriflamme-eliminating-bounty = Chaque élimination rapporte { $elimination_pays }. Mais une carte révélée doit agir : sans rival à côté de lui, votre Soldat frappera votre Seigneur.

lesson-oriflamme-ambush-title = L'Embuscade
lesson-oriflamme-ambush-about = Certaines cartes n'attendent que d'être frappées.
lesson-oriflamme-ambush-shoot = Votre Archer doit éliminer la première ou la dernière carte de la File. Celle de Tom est chargée de points ; celle de Zoé est révélée. Choisissez bien.
lesson-oriflamme-ambush-trap = Une Embuscade ! Tom gagne { $ambush_pays } et votre Archer est défaussé. Une carte qui attend si longtemps est souvent un appât.
lesson-oriflamme-ambush-bait = Bien vu : la carte de Tom est une Embuscade. La frapper lui aurait rapporté { $ambush_pays } et vous aurait coûté l'Archer. Une carte qui attend longtemps peut être un Complot, ou un appât : tout le bluff est là.

lesson-oriflamme-stacking-title = Empiler
lesson-oriflamme-stacking-about = Abritez une carte sous une autre.
lesson-oriflamme-stacking-cover = Vous pouvez aussi poser une carte sur l'une des vôtres. Recouvrez votre Complot, pour le protéger du Soldat de Tom.
lesson-oriflamme-stacking-exposed = Votre Complot reste à la merci du Soldat. Prenez une carte, puis choisissez l'emplacement du Complot.
lesson-oriflamme-stacking-shielded = La carte du dessus a pris le coup. Votre Complot revient en jeu, avec ses points.

lesson-oriflamme-last-round-title = La dernière manche
lesson-oriflamme-last-round-about = La fin de la partie, et les égalités.
lesson-oriflamme-last-round-end = Dernière manche : les points restés sur les cartes seront perdus. Tom mène, { $rival_influence } à { $influence }. Rattrapez-le !
lesson-oriflamme-last-round-left = Les { $left } points restés sur votre carte ne valent rien. Tom gagne.
lesson-oriflamme-last-round-tie = { $medium ->
    [spoken] { $influence } partout ! À égalité, gagne qui a le plus de cartes dans la File. Votre Espion, sous le Seigneur, compte aussi : { $line } à { $rival_line } pour vous.
   *[screen] { $influence } partout ! À égalité, gagne qui a le plus de cartes dans la File. Votre Espion, qui dépasse sous le Seigneur, compte aussi : { $line } à { $rival_line } pour vous.
    }

lesson-oriflamme-curtain-title = Partager l'écran
lesson-oriflamme-curtain-about = Gardez vos secrets entre amis.
lesson-oriflamme-curtain-peek = { $medium ->
    [spoken] Entre amis, la table est publique : même votre carte est cachée. Pour la voir, tapez regarder, choisissez Léa, puis tapez son nom. Si c'est un Complot, attendez ; sinon, révélez-la.
   *[screen] Entre amis, la table est publique : même votre carte est cachée. Pour la voir, appuyez sur p, choisissez Léa, puis Espace. Si c'est un Complot, attendez ; sinon, révélez-la.
    }
lesson-oriflamme-curtain-blind = { $medium ->
    [spoken] Vous avez joué sans connaître votre carte. Regardez-la d'abord : tapez regarder, choisissez Léa, puis tapez son nom.
   *[screen] Vous avez joué sans connaître votre carte. Regardez-la d'abord : appuyez sur p, choisissez Léa, puis Espace.
    }
lesson-oriflamme-curtain-wasted = C'était un Complot sans aucun point : il n'a rien rapporté. Laissez-le attendre.
lesson-oriflamme-curtain-ready = { $medium ->
    [spoken] Chaque main reste derrière ce même rideau, et cacher le baisse aussitôt. Vous en savez assez pour jouer ! En partie, tapez règles pour les relire.
   *[screen] Chaque main reste derrière ce même rideau, et h le baisse aussitôt. Vous en savez assez pour jouer ! En partie, ? ouvre les règles.
    }

lesson-oriflamme-neighbours-title = Seigneur et Espion
lesson-oriflamme-neighbours-about = Bien choisir ses voisins.
lesson-oriflamme-neighbours-lord = Un Seigneur rapporte toujours, et davantage pour chacune de vos cartes à côté de lui. Posez et révélez le vôtre pour qu'il rapporte { $best_paid_lord }.
lesson-oriflamme-neighbours-placed = Un Seigneur ne rapporte que révélé, et davantage à côté d'une de vos cartes. Objectif : { $best_paid_lord }.
lesson-oriflamme-neighbours-alone = Sans carte à vous à côté de lui, il ne rapporte que { $paid_lord }.
lesson-oriflamme-neighbours-unused = Votre Seigneur ne rapporte que posé et révélé.
lesson-oriflamme-neighbours-rent = Il rapportera { $paid_lord } à chaque manche, et plus encore avec une autre de vos cartes à sa droite, même cachée. Dans une pile, seule la carte du dessus compte.
lesson-oriflamme-neighbours-spy = Un Espion vole { $best_stolen } point d'Influence au propriétaire d'une carte voisine. À qui le prenez-vous ?
lesson-oriflamme-neighbours-broke = Zoé n'a pas d'Influence, et les points des cartes ne se volent pas.
lesson-oriflamme-neighbours-robbed = Ce que vous gagnez, Tom le perd. Un Espion vole une famille, jamais les points posés sur une carte.

lesson-oriflamme-tricks-title = Changeforme et Décret royal
lesson-oriflamme-tricks-about = Copiez une carte, ou déplacez-la.
lesson-oriflamme-tricks-copy = Un Héritier ne rapporte rien si un autre est révélé : Tom et Zoé en font les frais. Un Changeforme copie la capacité d'une voisine révélée, mais garde son nom. Gagnez { $best_gained } avec le vôtre.
lesson-oriflamme-tricks-less = Vous gagnez { $gained }. Révélez-le et copiez l'Héritier.
lesson-oriflamme-tricks-copied = Aucun autre Changeforme n'est révélé : la capacité de l'Héritier vous rapporte donc { $gained }. À chaque manche, vous choisirez qui copier, sauf un autre Changeforme.
lesson-oriflamme-tricks-move = Un Décret royal déplace une autre carte, avec ses points, vers un nouvel emplacement, puis est défaussé. Votre Héritier a déjà agi : faites-le rejouer.
lesson-oriflamme-tricks-once = Il n'a pas rejoué. Envoyez-le à droite du Décret, parmi les cartes qui n'ont pas encore agi.
lesson-oriflamme-tricks-moved = { $gained } de plus ! Dans l'autre sens, une carte envoyée à gauche du Décret ne joue pas de la manche.

lesson-oriflamme-finesse-title = Quelques finesses
lesson-oriflamme-finesse-about = Retenez un Soldat, tendez une Embuscade, libérez une carte recouverte.
lesson-oriflamme-finesse-beware = Une carte révélée doit agir, que cela vous plaise ou non. Regardez ce qui se trouve à côté de votre Soldat : attendre ou révéler ?
lesson-oriflamme-finesse-trap = Il n'avait que votre Héritier à côté de lui : il a dû le frapper. Vous gagnez { $for_strikes }, mais perdez une carte qui rapportait { $heir_pays } par manche.
lesson-oriflamme-finesse-tom = Tom a été moins prudent : son Soldat, déjà révélé, a dû éliminer son propre Seigneur. Un Soldat ne se repose que s'il est seul dans la File.
lesson-oriflamme-finesse-lure = Dans cette partie, l'Embuscade est à vous, et Tom la prend pour un Complot. Laissez-le tomber dans le piège.
lesson-oriflamme-finesse-wasted = Révélée par son propriétaire, une Embuscade ne rapporte que { $gained }, puis est défaussée. Ses points sont toujours perdus.
lesson-oriflamme-finesse-sprung = Il a frappé ! Vous gagnez { $ambush_pays }, et sa carte est défaussée. Révélée ou éliminée par vous, l'Embuscade n'aurait rapporté que { $wasted_ambush_pays }.
lesson-oriflamme-finesse-free = Un Assassinat élimine n'importe quelle carte non recouverte, puis est défaussé. Le vôtre recouvre votre Héritier, qui ne peut donc pas agir. Servez-vous-en.
lesson-oriflamme-finesse-victim = Choisissez une victime. L'Assassinat partira ensuite, et découvrira votre Héritier.
lesson-oriflamme-finesse-covered = Toujours recouvert, votre Héritier ne rapporte rien.
lesson-oriflamme-finesse-freed = Quand la carte qui agit quitte la File, celle du dessous joue aussitôt : votre Héritier ajoute { $paid_heir } au point de l'élimination.

lesson-oriflamme-counting-title = Compter
lesson-oriflamme-counting-about = Calculez le score d'une partie terminée.
lesson-oriflamme-counting-count = Cette partie est finie, et le score de Léa est masqué. Voici tout ce qu'ont fait ses cartes. Personne ne lui a rien volé.
lesson-oriflamme-counting-question = Combien a-t-elle d'Influence ?
lesson-oriflamme-counting-notes =
    • Complot : révélé avec { $taken_conspiracy } points dessus.
    • Soldat : a éliminé { $strikes } cartes, dont son propre Héritier et son Espion.
    • Héritier : révélé avec { $taken_heir } point ; a agi une fois, sans autre Héritier en vue.
    • Embuscade : révélée par Léa. Seigneur : toujours caché, avec { $left } points.
lesson-oriflamme-counting-hint = Partez de { $start }. Un Complot double, une élimination rapporte { $elimination_pays }, un Héritier { $heir_pays }.
lesson-oriflamme-counting-left = Vous comptez les { $left } points du Seigneur. Restés sur une carte, ils ne valent rien.
lesson-oriflamme-counting-start = Vous oubliez l'Influence de départ : { $start }.
lesson-oriflamme-counting-strikes = Vous oubliez les éliminations : chacune rapporte { $elimination_pays }.
lesson-oriflamme-counting-own-strikes = Éliminer ses propres cartes rapporte aussi { $elimination_pays } par carte.
lesson-oriflamme-counting-ambush = Une Embuscade rapporte { $ambush_pays } si un rival l'élimine. Révélée par Léa, seulement { $wasted_ambush_pays }.
lesson-oriflamme-counting-sum = { $start } + { $earned_conspiracy } + { $for_strikes } + { $earned_heir_and_ambush } = { $influence } : le départ, le Complot, les éliminations, puis l'Héritier et l'Embuscade réunis.

lesson-oriflamme-pretender-title = Énigme : le prétendant
lesson-oriflamme-pretender-about = Gagnez cette manche. Celui qui mène n'est pas toujours la bonne cible.
lesson-oriflamme-pretender-task = { $medium ->
    [spoken] Dernière manche, à égalité avec Tom. Vous avez un Assassinat, et toutes les cartes adverses sont visibles. Gagnez la partie.
   *[screen] Dernière manche, à égalité avec Tom. Vous avez un Assassinat, et toutes les cartes adverses sont visibles. Gagnez la partie. (Tab permet de lire chaque carte.)
    }
lesson-oriflamme-pretender-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-pretender-hint = Votre Héritier est révélé, et pourtant il ne rapporte rien. Pourquoi ?
lesson-oriflamme-pretender-tie = La partie se termine à { $influence } pour vous et { $rival_influence } pour Tom. Il a plus de cartes dans la File, et l'emporte. Lui nuire ne suffit pas : gagnez davantage.
lesson-oriflamme-pretender-short = La partie se termine à { $influence } pour vous et { $rival_influence } pour Tom. Votre Héritier n'a rien rapporté.
lesson-oriflamme-pretender-solved = Sans l'Héritier de Zoé, le vôtre rapporte { $paid_heir } : vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-patience-title = Énigme : la patience
lesson-oriflamme-patience-about = Gagnez cette manche. Tout bon conseil a son exception.
lesson-oriflamme-patience-task = Dernière manche. Tom a { $rival_influence }, et son Héritier ajoutera { $heir_pays }. Vous avez { $influence }, un Complot et un Décret royal. Gagnez la partie.
lesson-oriflamme-patience-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-patience-hint = Il manque un point au Complot. Pourrait-il rejouer dans cette manche ?
lesson-oriflamme-patience-early = La partie se termine à { $influence } pour vous et { $rival_influence } pour Tom. Le Complot a rapporté { $earned_conspiracy } : c'est un peu court.
lesson-oriflamme-patience-left = La partie se termine à { $influence } pour vous et { $rival_influence } pour Tom. Votre Complot n'a jamais été révélé : ses points sont perdus.
lesson-oriflamme-patience-solved = Le Complot a attendu, dépassé le Décret, puis rejoué : il rapporte { $earned_conspiracy }. Vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-sacrifice-title = Énigme : le sacrifice
lesson-oriflamme-sacrifice-about = Gagnez cette manche. Un trésor dort sous une pile.
lesson-oriflamme-sacrifice-task = { $medium ->
    [spoken] Dernière manche. Tom a { $rival_influence }, et son Héritier ajoutera { $heir_pays }. Vous avez { $influence }, un Changeforme, et une carte sous votre Seigneur (tapez table). Gagnez la partie.
   *[screen] Dernière manche. Tom a { $rival_influence }, et son Héritier ajoutera { $heir_pays }. Vous avez { $influence }, un Changeforme, et une carte sous votre Seigneur (Tab la montre). Gagnez la partie.
    }
lesson-oriflamme-sacrifice-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-sacrifice-hint = Votre Seigneur recouvre un Complot bien mûr, tout au bout de la File. Quelle carte pourrait l'atteindre ?
lesson-oriflamme-sacrifice-left = La partie se termine à { $influence } pour vous et { $rival_influence } pour Tom. Les { $left } points restés sur vos cartes ne comptent pas.
lesson-oriflamme-sacrifice-solved = Abattre votre Seigneur rapporte { $for_strikes }, et le Complot qu'il recouvrait, { $earned_conspiracy }. Vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-coached-title = Une partie guidée
lesson-oriflamme-coached-about = Une partie entière contre des robots faciles, sans enjeu. Le guide ne voit que ce que vous voyez, signale les pièges et explique ses conseils. Vous pourrez ensuite analyser la partie.

lesson-oriflamme-ablaze-title = Suite : Embrasement
lesson-oriflamme-ablaze-about = D'autres cartes, les mêmes règles.
lesson-oriflamme-ablaze-welcome = Embrasement se joue comme la boîte de base, avec d'autres cartes. Une Reine rapporte à chaque manche ; un Intrigant aussi, mais il est défaussé à côté d'une pile. En partie, c affiche les cartes en jeu.
lesson-oriflamme-ablaze-prince = Un Prince révélé fait entrer son Jumeau dans la File, face visible. Révélez le vôtre, et posez le Jumeau pour qu'il rapporte dès cette manche.
lesson-oriflamme-ablaze-twin = Posez le Jumeau pour qu'il rapporte dès cette manche : seules les cartes à droite du Prince vont encore agir.
lesson-oriflamme-ablaze-late = À gauche, le Jumeau doit attendre la manche suivante. Essayez tout à droite.
lesson-oriflamme-ablaze-hidden = Le Jumeau n'arrive que si le Prince est révélé.
lesson-oriflamme-ablaze-twins = Ensemble, ils rapportent { $gained } par manche. Mais si l'un est éliminé, l'autre est défaussé, sauf s'il est recouvert.
lesson-oriflamme-ablaze-cutthroat = Le Félon de Tom fait perdre de l'Influence à ses voisins. Votre Spadassin élimine une carte voisine, et toutes les cartes adverses visibles du même nom. Éliminez-en le plus possible.
lesson-oriflamme-ablaze-lone = Une victime isolée ne rapporte rien au Spadassin. Quel nom apparaît plusieurs fois ?
lesson-oriflamme-ablaze-queens = Les Reines tombent ensemble, pour { $for_strikes } : chacune rapporte { $elimination_pays } comme d'habitude, et une Reine adverse vaut toujours davantage.
lesson-oriflamme-ablaze-apothecary = Un Apothicaire frappe à distance, à côté d'une autre de vos cartes : ici, votre Reine. Choisissez une victime sans risque.
lesson-oriflamme-ablaze-trap = Un Guet-apens ! Tom vous prend { $trap_takes }, et votre Apothicaire est défaussé.
lesson-oriflamme-ablaze-bait = Bien vu. La carte de Tom est un Guet-apens, l'Embuscade de cette boîte : il vous aurait coûté { $trap_takes }, et votre Apothicaire.
lesson-oriflamme-ablaze-plot = Une Corruption rallie un personnage. Une Machination fait agir l'un des vôtres, puis de nouveau pour chaque point dépensé. Servez-vous d'elles pour gagner { $best_gained }.
lesson-oriflamme-ablaze-so-far = Vous avez gagné { $gained }, et l'objectif est { $best_gained }. Il faut à la Machination un personnage à vous qui rapporte.
lesson-oriflamme-ablaze-less = Vous avez gagné { $gained }. Corrompez la Reine, puis faites-la agir autant que la Machination le permet.
lesson-oriflamme-ablaze-ready = Un personnage rallié le reste. Enfin, une Usurpation élimine un personnage adverse, que remplace le vôtre du même nom, s'il est hors jeu ou écarté. Choisissez Embrasement en préparant une partie.

lesson-oriflamme-regicide-title = Énigme d'Embrasement : régicide
lesson-oriflamme-regicide-about = Gagnez dans cette manche. Votre Spadassin est loin de sa proie.
lesson-oriflamme-regicide-task = Dernière manche. Tom a { $rival_influence }, et sa Reine n'a pas encore agi. Vous avez { $influence }, un Spadassin et une Reine cachée. Gagnez la partie.
lesson-oriflamme-regicide-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-regicide-hint = Un Spadassin s'en prend au nom de sa victime, quelle que soit la famille de celle-ci.
lesson-oriflamme-regicide-short = La partie finit à { $influence } pour vous et { $rival_influence } pour Tom. Une victime isolée ne rapporte rien au Spadassin.
lesson-oriflamme-regicide-solved = Votre propre Reine a entraîné les autres, pour { $for_strikes }. Vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-crowd-title = Énigme d'Embrasement : la cohue
lesson-oriflamme-crowd-about = Gagnez dans cette manche. Un Jumeau ne sert pas qu'à rapporter.
lesson-oriflamme-crowd-task = Dernière manche. Tom et Zoé ont chacun { $rival_influence }, et un Intrigant. Vous avez { $influence }, un Prince et un Félon. Gagnez la partie.
lesson-oriflamme-crowd-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-crowd-hint = Que craint un Intrigant ? Le Jumeau n'est pas obligé d'aller à un bout.
lesson-oriflamme-crowd-tie = Tout le monde finit à { $influence }, et Tom a le plus de cartes dans la File. Arrêtez ces Intrigants.
lesson-oriflamme-crowd-short = La partie finit à { $influence } pour vous et { $rival_influence } pour Tom.
lesson-oriflamme-crowd-solved = Le Jumeau a formé une pile entre les Intrigants, qui ont été défaussés. Vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-alliance-title = Suite : Alliance
lesson-oriflamme-alliance-about = Verdicts, réserves et agents doubles.
lesson-oriflamme-alliance-welcome = Alliance a ses propres cartes. Une Impératrice rapporte gros, mais met un point sur une carte cachée adverse. Un Fanatique rapporte plus s'il est la seule carte visible de sa famille. La touche c les affiche toutes.
lesson-oriflamme-alliance-judge = Un Juge pose un Verdict sur n'importe quelle carte, ou élimine une carte qui en porte un. L'Impératrice de Tom en a reçu un à la manche précédente. Exécutez la sentence.
lesson-oriflamme-alliance-marked = Vous avez posé un nouveau Verdict, et l'Impératrice a encore payé Tom. Choisissez la carte qui en porte déjà un.
lesson-oriflamme-alliance-verdicts = Chaque option rapporte { $gained }. Tout Juge peut exécuter tout Verdict : un Juge adverse peut faire votre travail, ou se retourner contre vous.
lesson-oriflamme-alliance-deserter = Un Déserteur élimine une voisine, et gagne plus pour un personnage. Il ne reste ensuite qu'à côté d'un personnage révélé. Frappez.
lesson-oriflamme-alliance-extortion = Une Extorsion ! Zoé gagne { $extortion_pays } pour chacune de vos cartes dans la File.
lesson-oriflamme-alliance-stays = Vous gagnez { $gained }, et l'Impératrice voisine le retient dans la File. La carte cachée de Zoé est une Extorsion : elle lui aurait rapporté { $extortion_pays } par carte à vous.
lesson-oriflamme-alliance-informer = Un Informateur rapporte autant de points qu'il y en a sur les cartes cachées adverses voisines. Ou bien il revient en main, et une carte cachée le remplace. Ici, prenez les points.
lesson-oriflamme-alliance-swapped = La nouvelle carte ne fait rien avant la manche suivante. Échangez quand les voisines sont pauvres, ou l'Informateur en danger.
lesson-oriflamme-alliance-informed = Vous gagnez { $gained }, et les points restent en place. Un Diplomate aussi a le choix : gagner et poser des points sur un autre Diplomate, ou encaisser les siens et partir.
lesson-oriflamme-alliance-rebellion = Une Insurrection dépense un point pour éliminer ses voisines, puis se cache de nouveau. Un Marché va en réserve, et rapporte ses points au début de chaque manche suivante. Révélez ces cartes.
lesson-oriflamme-alliance-deal = Un Marché va en réserve, et rapporte ses points au début de chaque manche suivante. Révélez le vôtre.
lesson-oriflamme-alliance-idle = Une carte qui attend n'agit pas. Révélez l'Insurrection, puis le Marché.
lesson-oriflamme-alliance-ready = Le Marché a rapporté { $earned_deal }, et le refera à la fin. Une Infiltration va aussi en réserve, et récompense l'élimination de cartes cachées. En préparant une partie, choisissez Alliance, ou mélangez les boîtes.

lesson-oriflamme-recusal-title = Énigme d'Alliance : récusation
lesson-oriflamme-recusal-about = Gagnez dans cette manche. Nul n'est au-dessus des lois.
lesson-oriflamme-recusal-task = { $medium ->
    [spoken] Dernière manche. Tom a { $rival_influence }, et son Impératrice porte un Verdict. Vous avez { $influence }, et une carte sous votre Juge (tapez table). Gagnez la partie.
   *[screen] Dernière manche. Tom a { $rival_influence }, et son Impératrice porte un Verdict. Vous avez { $influence }, et une carte sous votre Juge (Tab la montre). Gagnez la partie.
    }
lesson-oriflamme-recusal-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-recusal-hint = L'Impératrice n'est pas la seule carte à porter un Verdict.
lesson-oriflamme-recusal-short = La partie finit à { $influence } pour vous et { $rival_influence } pour Tom. Les { $left } points de votre Diplomate ne valent rien.
lesson-oriflamme-recusal-solved = Le Juge a exécuté son propre Verdict, et le Diplomate qu'il recouvrait a encaissé { $earned_diplomat }. Vous gagnez, { $influence } à { $rival_influence }.

lesson-oriflamme-seventh-title = Énigme d'Alliance : la dernière carte
lesson-oriflamme-seventh-about = Gagnez dans cette manche. La dernière carte en main n'est jamais jouée. Vraiment ?
lesson-oriflamme-seventh-task = Dernière manche. Tom a { $rival_influence }, et ce n'est pas fini. Vous avez { $influence }, un Diplomate, un Informateur, et encore une carte en main. Gagnez la partie.
lesson-oriflamme-seventh-going = Vous avez { $influence }, et Tom { $rival_influence }. Gagnez la partie.
lesson-oriflamme-seventh-hint = Le Déserteur de Tom doit frapper sa seule voisine. Quelle carte aimeriez-vous y voir ?
lesson-oriflamme-seventh-short = La partie finit à { $influence } pour vous et { $rival_influence } pour Tom. Chaque point compte, tout comme la carte que frappe le Déserteur.
lesson-oriflamme-seventh-solved = Le Déserteur a dû frapper votre Extorsion, qui a rapporté { $earned_extortion }. Vous gagnez, { $influence } à { $rival_influence }.
