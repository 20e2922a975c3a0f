"""Which keys the table's footer lists: the scene's shortcuts, and those that steer the cursor or a page."""

from tui.scenes.scene import Scene

Hint = tuple[str, str]
"""The name of a key, and what it does."""


def page_keys(scene: Scene) -> list[Hint]:
    words = scene.perspective.words
    return [("up", words("keys-scroll")), ("back", words("keys-close")), *_kept(scene, "hide")]


def inspection_keys(scene: Scene) -> list[Hint]:
    words = scene.perspective.words
    return [
        ("left", words("keys-inspect-table")),
        ("back", words("keys-back")),
        *_kept(scene, "hide", "journal", "memory", "cards"),
    ]


def step_keys(scene: Scene) -> list[Hint]:
    """Inside a move, or a question of the table's own."""
    words = scene.perspective.words
    steering = [("left", words("keys-choose")), ("confirm", words("keys-confirm")), ("back", words("keys-back"))]
    return [*steering, *_kept(scene, "hide", "hint"), *_inspect(scene)]


def scene_keys(scene: Scene, overview: bool) -> list[Hint]:
    """Two keys that do the same are listed once."""
    words, prompt = scene.perspective.words, scene.prompt
    keys = [("left", words("keys-choose"))] * bool(prompt and prompt.deliberate)
    keys += [("confirm", words("keys-confirm"))] * bool(prompt)
    for choice in scene.shortcuts:
        label = words("keys-overview-back") if overview and choice.key == "overview" else choice.label
        if not choice.why_not and all(label != listed for _, listed in keys):
            keys.append((choice.key, label))
    return [*keys, *_inspect(scene)]


def _kept(scene: Scene, *keys: str) -> list[Hint]:
    return [(choice.key, choice.label) for choice in scene.shortcuts if choice.key in keys and not choice.why_not]


def _inspect(scene: Scene) -> list[Hint]:
    return [("inspect", scene.perspective.words("keys-inspect"))] if scene.landmarks else []
