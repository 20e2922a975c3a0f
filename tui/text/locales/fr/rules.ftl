rules-help = Afficher le résumé d'un jeu, ses règles complètes avec les arbitrages signalés, et toutes ses cartes.
rules-page-summary = Résumé
rules-page-full = Règles complètes
rules-page-cards = Cartes
rules-item = { $name } : { $text }
rules-item-in-force = { $name } (en vigueur dans cette partie) : { $text }
rules-item-altered = { $name } : { $text } Règle maison dans cette partie : { $rule }
