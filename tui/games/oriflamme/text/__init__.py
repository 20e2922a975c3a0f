"""Oriflamme in words: cards, questions, previews, narration and rules pages."""
