"""Oriflamme for players."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The registry loads these modules by name, so this is where mypy holds each to its protocol.
    from oriflamme import game
    from tui.games.oriflamme import balance, coaching, feats, phone, variants
    from tui.games.oriflamme.board import table
    from tui.games.oriflamme.text import presenter, review, spoken
    from tui.games.registry import Parts

    _: Parts = game, review, variants, presenter, spoken, table, phone, coaching, balance, feats
