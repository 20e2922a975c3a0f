saves-busy = { $file } : Cette partie est déjà ouverte dans une autre fenêtre.
saves-failed = La partie n'est plus enregistrée. { $cause }
saves-forked = Un autre programme a modifié { $file }. Cette partie est désormais enregistrée sous { $copy }.
saves-undeleted = Impossible de supprimer { $file }. { $cause }
saves-stored-damaged = Le fichier { $file } était abîmé : les valeurs par défaut s'appliquent. Il est conservé sous le nom { $aside }. { $cause }
saves-stored-unread = Impossible de lire { $file } : les valeurs par défaut s'appliquent. { $cause }
saves-stored-unsaved = Impossible d'enregistrer { $file }. { $cause }
saves-stored-odd = { $count ->
    [one] { $file } : la valeur de { $keys } est incompréhensible, elle est donc ignorée. Le reste est conservé.
   *[other] { $file } : les valeurs de { $keys } sont incompréhensibles, elles sont donc ignorées. Le reste est conservé.
 }
saves-parting = Votre partie est enregistrée. Pour la reprendre : { $command }
saves-parting-unsaved = Les derniers coups de votre partie ({ $game }) n'ont pas pu être enregistrés. { $cause }
saves-left-unsaved = Cette partie n'est pas encore enregistrée. { $cause } Elle est gardée, avec de nouveaux essais jusqu'à ce que vous quittiez.
saves-continue-unsaved = Revenir à la partie qui n'a pas encore pu être enregistrée.
