"""Paragraphs and grids as sentences."""

from collections.abc import Iterable, Iterator

from tui.scenes.notes import Cell, Grid, Note
from tui.scenes.perspective import AnyPerspective


def note_lines(notes: Iterable[Note], perspective: AnyPerspective) -> Iterator[str]:
    for note in notes:
        if isinstance(note, Grid):
            yield from _grid(note, perspective)
        elif note.seat is None:
            yield note.text
        else:
            yield perspective.words("rules-item", name=perspective.name(note.seat), text=note.text)


def _grid(grid: Grid, perspective: AnyPerspective) -> Iterator[str]:
    """Figures are read column by column, so that no two numbers run together. Empty cells are left out."""
    words = perspective.words

    def line(name: str, cells: Iterable[tuple[str, Cell]]) -> str:
        said = [f"{heading}, {_cell(cell, perspective)}." for heading, cell in cells if cell.text]
        return words("rules-item", name=name, text=" ".join(said)) if said else ""

    if all(cell.text.isdigit() for _, cells in grid.rows for cell in cells):
        for index, column in enumerate(grid.columns):
            yield line(f"{grid.title} {column}", ((name, cells[index]) for name, cells in grid.rows))
    else:
        yield grid.title
        yield from (line(name, zip(grid.columns, cells, strict=True)) for name, cells in grid.rows)


def _cell(cell: Cell, perspective: AnyPerspective) -> str:
    known = cell.text.removesuffix("?") if cell.seat in (None, perspective.viewer) else perspective.name(cell.seat or 0)
    return perspective.words("lines-perhaps", text=known) if cell.text.endswith("?") else known
