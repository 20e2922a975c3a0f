common-crash = etendard s'est arrêté sur une erreur interne ({ $kind }, { $place }).
