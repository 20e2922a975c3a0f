saves-busy = { $file } : Cette partie est déjà ouverte dans une autre fenêtre.
saves-failed = La partie n'est plus enregistrée. { $cause }
saves-forked = Un autre programme a modifié { $file }. Cette partie est désormais enregistrée sous { $copy }.
saves-undeleted = Impossible de supprimer { $file }. { $cause }
saves-stored-damaged = Le fichier { $file } était abîmé : les valeurs par défaut s'appliquent. Il est conservé sous le nom { $aside }. { $cause }
saves-stored-unread = Impossible de lire { $file } : les valeurs par défaut s'appliquent. { $cause }
saves-stored-unsaved = Impossible d'enregistrer { $file }. { $cause }
