"""No message that the line mode can say speaks of a key, a cursor or a mark on the screen."""

import re

import pytest

from tests.catalogues import messages
from tui.text.catalogue import LANGUAGES, Words

OF_THE_SCREEN = re.compile(
    r"[←→↑↓▲▼●◆■·]|\b(Tab|Space|Espace|Esc|Échap)\b|(?i:cursor|curseur|arrows|flèches|is greyed|grisé|click|cliqu)"
    r"|(?i:press|appuyez)( encore)?( sur)? [a-z?]\b|(marked|marquée?s?) ([=!]|[A-F]\b)"
)
NEVER_SAID = re.compile(
    r"keys-(?!(peek|hide|memory|hint|undo|quit|resume|settings|seats|give-up|leave|journal|cards)-help)|help-|deck-"
    r"|phones-title|simulate-|cli-|table-(space-held|too-small)|setup-name-detail|settings-(pace|theme|pictures|motion)"
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_belongs_to_the_full_screen_is_marked_as_such(language):
    """Give the message a `[spoken]` variant, by selecting on `$medium`."""
    said = {key: text for key, text in messages(language, medium="spoken").items() if not NEVER_SAID.match(key)}
    assert len(said) > 500
    assert [key for key, text in said.items() if OF_THE_SCREEN.search(text)] == []


def test_each_mode_reads_its_own_half_of_a_message():
    screen, spoken = (Words(spoken=spoken)("oriflamme-ask-card", name="A · B", round=1) for spoken in (False, True))
    assert (screen, spoken) == (f"{spoken} Choose with ← →", "A · B, which card do you place?")
