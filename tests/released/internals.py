"""The only private names that these tests use: the way that the app itself opens a player's files."""

from tui.games.registry import GAMES
from tui.saves.save import Save, list_saves
from tui.storage.settings import load_settings, save_settings
from tui.tutorial.progress import load_progress

__all__ = ["load_progress", "load_settings", "open_save", "save_settings", "summaries"]


def open_save(path):
    return Save.open(path, GAMES)


def summaries(folder):
    return list_saves(folder, GAMES)
