common-crash = etendard s'est arrêté sur une erreur interne ({ $kind }, { $place }). Chaque coup est enregistré : « etendard resume » reprend la partie.
