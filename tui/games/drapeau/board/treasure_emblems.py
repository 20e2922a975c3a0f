"""A picture of each treasure, in plain ASCII, to be cut in four. A player's own treasures come in a chest."""

from typing import Final

PART_SIZE: Final = (12, 4)
"""The columns and rows of a quarter."""

_CHEST: Final = r"""
     .------------.
   .'  o  $  o  $  '.
  /__________________\
  |=======[##]=======|
  |  |    [()]    |  |
  |  |            |  |
  |__|____________|__|
   $ o  $$  o $  o $$
"""
_PICTURES: Final = {
    "gold": r"""
       .-======-.
     .' \  ||  / '.
    /  - .-""-. -  \
   | == | o  o | == |
   | == |  \/  | == |
    \  - '-==-' -  /
     '. /  ||  \ .'
       '-======-'
""",
    "crown": r"""
   o       <>       o
   |\      /\      /|
   | \    /  \    / |
   |  \  /    \  /  |
   |   \/  ()  \/   |
   |  o          o  |
   |================|
   |_<>__<>__<>__<>_|
""",
    "pearl": r"""
      _.-'/||\'-._
    .' \ | || | / '.
   /  \ \| || |/ /  \
   \___\ .####. /___/
    ____|#'####|____
   /     '####'     \
   \_/\_/\_/\_/\_/\_/
     ~~  ~~~~~~  ~~
""",
    "idol": r"""
        _/\/\/\_
       |________|
      (| (o)(o) |)
       |   /\   |
       |  [==]  |
      /|\______/|\
     |_\__\  /__/_|
    [______________]
""",
    "ruby": r"""
    *  __________  *
      /\   /\   /\
     /  \ /  \ /  \
    /____V____V____\
    \    \    /    /
     '.   \  /   .'
   *   '.  \/  .'   *
         '-..-'
""",
    "cross": r"""
         \====/
          |()|
    |\____|  |____/|
    |()    <>    ()|
    |/````|  |````\|
          |()|
          |  |
        _/====\_
""",
    "mask": r"""
   \ \ \ | || | / / /
    \.------------./
   --|  __    __  |--
   (o| <__>  <__> |o)
   --|     ||     |--
     |    (__)    |
      \  [####]  /
       '--------'
""",
}


def quarters(treasure: str) -> list[list[str]]:
    """The rows of each part: top left, top right, bottom left, bottom right."""
    columns, rows = PART_SIZE
    lines = [line.ljust(2 * columns) for line in _PICTURES.get(treasure, _CHEST).strip("\n").splitlines()]
    return [[line[x : x + columns] for line in lines[y : y + rows]] for y in (0, rows) for x in (0, columns)]
