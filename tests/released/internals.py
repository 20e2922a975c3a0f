"""The only private names that these tests use: the way that the app itself opens a player's files."""

from tui.games.registry import GAMES
from tui.match.saves import Save, list_saves
from tui.match.settings import load_settings, save_settings
from tui.tutorial.lessons import load_progress

__all__ = ["GAMES", "load_progress", "load_settings", "open_save", "save_settings", "summaries"]


def open_save(path):
    return Save.open(path, GAMES)


def summaries(folder):
    return list_saves(folder, GAMES)
