"""Sound decks made at random from the whole card language. `rng` may be Hypothesis's, so that a failure shrinks."""

from typing import get_args

from drapeau.cards import PARTS, STARTING_HAND
from drapeau.decks import language
from drapeau.decks.shorthand import NAMED_EFFECTS, TRAITS, YES_OR_NO_TRAITS
from drapeau.decks.tables import RANGES
from drapeau.powers import Per, Role, Threat

AWKWARD_IDS = ("at", "permanent", "treasure", "nothing", "1", "Épée", "o'hara", "Sea_Dog", "t0-5", "海", "allow")


def random_number(rng, allowed):
    return rng.choice([allowed[0], allowed[1], allowed[-1], rng.choice(allowed)])


def random_stance(rng, boarding=False):
    fight = "boarding" if boarding else rng.choice(["any", "any", "duel", "boarding"])
    roles = ("attacker", "defender") if fight == "duel" else get_args(Role)
    return {"in": fight, "as": rng.choice(["any", rng.choice(roles)])}


def random_effect(rng, slot):
    when = rng.choice(language.MOMENTS[slot])
    barred = () if when == "played" else ("duel", "board", *["stall"] * (when in ("each-turn", "you-pass")))
    barred += ("act-again",) * (when in ("you-are-attacked", "you-flee", "you-stay-out"))
    do = rng.choice([verb for verb in language.USAGES if verb not in barred])
    usage = language.USAGES[do]
    effect = {"when": when, "do": do, "who": rng.choice([who for who in usage.who if language.reachable(who, when)])}
    if usage.what:
        drains = slot == "pirate" and when == "each-turn" and do in ("give", "discard")
        effect["what"] = "card" if drains else rng.choice(usage.what)
    if usage.counts:
        effect["count"] = rng.choice([1, 1, 1, 2, 2, 9])
    if picks := language.PERMANENT_PICKS[do] if effect.get("what") == "permanent" else usage.pick:
        effect["pick"] = rng.choice(picks)
    if do == "board":
        effect["no_flight"] = rng.choice([False, True])
    if effect.get("what") == "island":
        effect["who"] = "you"
    if do == "duel" and rng.random() < 0.3:
        return {"do": do, "prize": "flag"}
    if when in language.BEFORE_FIGHT:
        effect["in"] = rng.choice(["any", "duel", "boarding"])
    return effect | (random_stance(rng, effect["who"] == "enemy-allies") if when in language.AFTER_FIGHT else {})


def random_bonus(rng, head):
    per = rng.choice([None, rng.choice(get_args(Per))])
    amount = random_number(rng, language.AMOUNTS if head == "add" else language.WORTHS)
    return {head: amount, **({"per": per} if per else {}), **random_stance(rng, per in ("ally", "enemy-ally"))}


def random_ship_power(rng, slot):
    match rng.randrange(5):
        case 0:
            return random_bonus(rng, "add") | {"to": rng.choice(["you", "enemy"])}
        case 1:
            threat = rng.choice(get_args(Threat))
            spendable = slot == "permanent" and threat != "ally-loot"
            return {"prevent": threat} | ({"discard": rng.random() < 0.7} if spendable else {})
        case 2:
            return rng.choice([{"hold": rng.randint(PARTS, 6)}, {"permanents": rng.randint(1, 5)}])
    return random_effect(rng, slot)


def random_fight_power(rng):
    match rng.randrange(4):
        case 0:
            return random_bonus(rng, rng.choice(["add", "worth"]))
        case 1:
            return rng.choice([{"worth": "highest enemy card"}, {"do": "reverse"}])
        case 2:
            return {"do": rng.choice(["send back", "cancel"]), "count": rng.choice([1, 3])}
    return random_effect(rng, "fight")


def random_ship(rng, slot):
    traits = rng.sample(TRAITS, rng.choice([0, 0, 1, 2, len(TRAITS)]))
    entry = {trait: trait in YES_OR_NO_TRAITS or random_number(rng, RANGES[trait]) for trait in traits}
    return entry | {"power": [random_ship_power(rng, slot) for _ in range(rng.randrange(3))]}


def random_card(rng, section):
    card = {"name": "Card", "value": random_number(rng, RANGES["value"])}
    card["fight"] = [random_fight_power(rng) for _ in range(rng.randrange(3))]
    if section == "permanents":
        return card | random_ship(rng, "permanent")
    if section == "specials":
        effects = [random_effect(rng, "effect") for _ in range(rng.choice([0, 1, 1, 1, 2, 3]))]
        return card | {"effect": rng.choice([*NAMED_EFFECTS]) if rng.random() < 0.15 else effects}
    return card


def random_deck(rng, seats):
    """Often at the very edge of what can be dealt."""
    treasures = -(-seats // PARTS) + rng.choice([0, 0, 1, 5])
    tables = {
        "treasures_in_play": {str(seats): treasures},
        "treasures": {f"t{n}": "Treasure" for n in range(treasures)},
        "pirates": {f"p{n}": {"name": "Pirate", **random_ship(rng, "pirate")} for n in range(seats + rng.randrange(2))},
    }
    if rng.random() < 0.3:
        powers = [random_ship_power(rng, "pirate") for _ in range(2)]
        tables["every_pirate"] = {"rule": {"name": "Rule", "power": powers}}
    sections = rng.sample(["crew", "permanents", "specials"], rng.choice([1, 2, 3, 3]))
    ids = rng.sample(AWKWARD_IDS, rng.randint(1, min(len(AWKWARD_IDS), seats * STARTING_HAND)))
    copies = [1] * len(ids)
    for index in range(seats * STARTING_HAND + rng.choice([0, 0, 1, 30]) - len(ids)):
        copies[index % len(ids)] += 1
    for name, count in zip(ids, copies, strict=True):
        section = rng.choice(sections)
        tables.setdefault(section, {})[name] = random_card(rng, section) | {"copies": count}
    return tables
