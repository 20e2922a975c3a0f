rules-help = Print a game's summary, its full rules with the rulings marked, and every card.
rules-page-summary = Summary
rules-page-full = Full rules
rules-page-cards = Cards
rules-item = { $name }: { $text }
rules-item-in-force = { $name } (in force in this game): { $text }
rules-item-altered = { $name }: { $text } House rule in this game: { $rule }
