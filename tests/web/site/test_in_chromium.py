"""The site from disk, in a real browser. The engine itself judges the deck builder."""

import json
import random
from collections import Counter

import pytest

from tests.build.games import FLAT
from tests.play.rig import Rig
from tts_export.build.compiled import compile_game
from tts_export.play.setting import in_memory
from tts_export.support.problems import Problems
from tts_export.web.site.api import make_site
from tts_export.web.site.decks import own_decks
from tts_export.web.site.scripts import classic_script

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]

GAME = """\
format: 1
name: Clash
players: 2
keywords: {Rush: {help: Attacks at once.}}
constants: {most_cost: 14}
options: {plain: {label: No rare cards}, size: {default: 6, min: 1, max: 9}}
formulas:
  price(cards): sum(cards, it.cost)
  is_dear: card.cost > 3
card_types:
  unit: {template: flat, fields: {cost: integer, school: {enum: [red, blue, green]}, rare: boolean}}
turn: [{phase: Main, actions: {draw: {from: pool}}}]
decks:
  pool: {cards: all, endless: true}
"""
DECK = """\
  deck:
    per: player
    built_from: pool
    lists: {Wolves: {owl: 1, grey-wolf: 3}}
    requires:
      "A deck has 4 to 30 cards, not {count(deck)}.": count(deck) >= 4 and count(deck) <= 30
      "At most 3 of {card}.": copies <= 3
"""
NAMES = [
    "Grey Wolf",
    "Owl",
    "Épée",
    "Самовар",
    "2 of Clubs",
    "Damage",
    "2x Damage",
    "x 3",
    "1 × 1",
    "# <b>",
    "?",
]
CARDS = [{"name": name} for name in NAMES] + [{"name": "Twin", "id": f"twin-{side}"} for side in "ab"]
CARDS += [{"name": "owl", "id": "lesser"}, {"name": "Long " * 50, "id": "long"}]
for number, card in enumerate(CARDS):
    card |= {"art": "icon:cat", "cost": number % 6, "school": ["red", "blue", "green"][number % 3]}
    card |= {"rare": number % 4 == 0, "tags": ["hero"] * (number % 5 == 0)}
CARDS[1] |= {
    "text": "Rush. Draw a card.",
    "author": "Ann",
    "reverse": {"name": "Night Owl", "art": "icon:moon"},
}
RULES = {
    "{count(D)} cards; {options.size - count(D)} to go.": "count(D) >= options.size",
    "Odd or too many.": "count(D) % 2 == 0 or count(D) in [3, 5]",
    "{count(distinct(D, it.school))} schools.": "count(distinct(D, it.school)) <= 2",
    "Costs {price(D)}.": "price(D) <= most_cost",
    "Too few costs.": "count(distinct(each(D, it.cost))) > 2",
    "No hero.": 'any(D, "hero" in it.tags)',
    "Dear.": "all(D, not it.is_dear)",
    "Spread of {max(D, it.cost) - min(D, it.cost)}.": "max(D, it.cost) - min(D, it.cost) < 3",
    "No red.": '"red" in each(D, it.school)',
    "Half rare.": "count(D where it.rare) * 2 < count(D)",
    "{copies} of {card}, at {card.cost}.": "copies <= (1 if card.rare else 5 - card.cost)",
    "{card} is banned.": "not (options.plain and card.rare) and card.cost != 5",
    "{card} is off school.": 'card.school == first(D where "hero" in it.tags).school or card.cost < 3',
    "Too many like {card}.": "count(D where it.school == card.school) <= 4",
    "{card} is dear.": "not is_dear or count(D) > 6",
}


def files(decks, cards=CARDS):
    return {"game.yaml": GAME + decks, "cards/a.yaml": json.dumps(cards), "templates/flat.yaml": FLAT}


def decks_of(rules):
    """One for each rule, since the table tells only of the first that is broken."""
    return "".join(
        f"  d{at}: {{per: player, built_from: pool, requires: {json.dumps(dict([rule]))}}}\n".replace(
            "(D", f"(d{at}"
        )
        for at, rule in enumerate(rules.items())
    )


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    crowd = [{"name": f"Extra {number}", "cost": 10, "art": "icon:cat"} for number in range(150)]
    for name, text in files(DECK, CARDS + crowd).items():
        (root / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "game" / name).write_text(text, encoding="utf-8")
    return root / "game", make_site(root / "game", root / "a folder #é").folder


def shown(page):
    return page.locator(".tile img").evaluate_all("images => images.map((image) => image.alt)")


def test_searching_filtering_and_coming_back(page, made):
    page.goto((made[1] / "index.html").as_uri())
    assert (page.inner_text("[role=status]"), len(shown(page))) == ("165 cards", 60)
    for query, names in {
        "EPEE": ["Épée"],
        '"draw a" rush': ["Owl"],
        "night": ["Owl"],
        "cost>=5 -extra -twin": ["Damage"],
        "cost=1 school:bl -name:owl": ["x 3"],
        "author:ann": ["Owl"],
        "<b>": ["# <b>"],
        "nothing like it": [],
    }.items():
        page.fill("[name=q]", query)
        assert shown(page) == names, query
    page.click("text=Clear")
    page.select_option("[name=keyword]", "Rush")
    page.click(".turn")
    page.click("[alt='Night Owl']")
    page.wait_for_url("**/owl.html")
    page.go_back()
    assert (page.input_value("[name=keyword]"), len(shown(page))) == ("Rush", 1)
    page.go_forward()
    page.fill("[name=q]", "wolf")
    page.press("[name=q]", "Enter")
    page.wait_for_selector("[alt='Grey Wolf']")
    page.click("text=Clear")
    page.select_option("[name=sort]", ".cost")
    assert shown(page)[:3] == ["Grey Wolf", "2x Damage", "Twin"]
    page.locator(".tile").last.scroll_into_view_if_needed()
    page.wait_for_selector(".tile >> nth=100")
    assert all(url.startswith("file:") for url in page.requested)


def test_the_builder_gives_the_list_that_the_table_takes(page, made):
    game, site = made
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((site / "decks.html").as_uri())
    page.click(".fold")
    page.click("text=Wolves")
    page.click("#deck [aria-label='Add Grey Wolf']")
    assert page.locator(".verdicts span").all_inner_texts() == ["At most 3 of Grey Wolf."]
    page.click("#deck >> text=Empty")
    page.click("#deck >> text=Undo")
    assert page.input_value("textarea") == "4x Grey Wolf\n1x Owl"
    page.click("#deck >> text=Empty")
    page.locator(".tile .stepper button:last-child").evaluate_all(
        f"buttons => buttons.slice(0, {len(CARDS)}).forEach((each) => {{ each.click(); each.click(); }})"
    )
    page.goto("about:blank")
    page.goto((site / "decks.html").as_uri())
    assert page.inner_text(".fold").split("\n") == ["30 cards", "Ready to play"]
    driver = in_memory(compile_game(game, Problems(), False)).open(2, 1)
    driver.start({"deck": page.input_value("textarea")})
    dealt = Counter(card.partition("~")[0] for card in driver.probe("value", ["cards", "deck@White"]))
    assert list(dealt.values()) == [2] * len(CARDS)


def test_each_rule_is_judged_as_the_engine_judges_it(page, tmp_path):
    rig, problems, dice = Rig(tmp_path, files(decks_of(RULES))), Problems(), random.Random(1)
    decks, driver = own_decks(rig.plan, problems), rig.memory.open(2, 1)
    assert list(problems) == []
    page.add_script_tag(
        content=classic_script("deck_rules.js")[:-2] + 'window.rules = modules["./deck_rules.js"];}'
    )
    lists = [
        [(place, dice.randint(1, 3)) for place in dice.sample(range(len(CARDS)), 1 + n % 5)]
        for n in range(25)
    ]
    found = page.evaluate(
        """([decks, lists, names]) => JSON.parse(decks).map((deck) =>
            lists.map((list) => rules.check(deck, new Map(list), (place) => names[place])[0].refusals))""",
        [
            json.dumps(decks),
            json.loads(json.dumps(lists)),
            [card.name for card in rig.plan.game.cards.values()],
        ],
    )
    for rule, deck, verdicts in zip(RULES, decks, found, strict=True):
        assert {bool(each) for each in verdicts} == {True, False}, rule
        for listed, refusals in zip(lists, verdicts, strict=True):
            typed = "\n".join(str(count).join(deck["pool"][place]["line"]) for place, count in listed)
            assert refusal_of(driver, deck["name"], typed) == "".join(refusals[:1]), (rule, typed)


def refusal_of(driver, deck, typed):
    heard = len(driver.said)
    driver.paste("White", f"{deck}:paste", typed)
    return driver.said[heard].words if all(said.seat for said in driver.said[heard:]) else ""


def test_a_rule_that_cannot_be_tabled_is_left_to_the_table(page, write_game, tmp_path):
    rule = {"No three alike.": "all(group(D, it.cost), count(it) < 3)"}
    site = make_site(write_game(files(decks_of(rule), CARDS[:2])), tmp_path / "out")
    assert 'work out "No three alike."' in str(site.warnings[-1])
    page.goto((site.folder / "decks.html").as_uri() + "#list=1+owl%0A2+gone")
    assert page.inner_text(".fold").split("\n") == ["1 card", "Partly checked"]
    notes = ["Only the table checks this: No three alike.", "1 card of this list was left out."]
    assert page.locator(".verdicts span").all_inner_texts() == notes
