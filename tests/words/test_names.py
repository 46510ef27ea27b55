"""Names in any letters. The headless table refuses what MoonSharp would misread."""

import pytest

from tests.play.rig import rig_fixture, scenario_test
from tts_export.model import markup
from tts_export.play.at_table import TableDriver

FILES = {
    "game.yaml": """
        format: 1
        name: Базар
        players: 2
        keywords: {飛行: {help: 空を飛ぶ}}
        card_types:
          товар: {fields: {цена: integer, मूल्य: integer, größe: integer}}
        decks: {колода: {cards: all, shuffle: false}}
        zones:
          捨て札: {}
          שֻׁלְחָן: {per: player, slots: 2, in_play: true}
        constants: {цель: 3}
        formulas: {दुगुना(संख्या): संख्या * 2}
        options: {щедрость: {default: 1, min: 0, max: 3}}
        counters:
          монеты: {per: player, start: 5}
          نقاط: {per: player}
          šance: {per: card}
        variables: {козырь: {label: Козырь}}
        components:
          кубик: {kind: die, faces: [а, б, в, г, д, е]}
          кубок: {kind: die, faces: [а, б, в, г, д, е]}
        modifiers:
          - {modify: цена, by: -1, when: "subject.id == 'süßholz'"}
          - {modify: मूल्य, by: 1}
          - {modify: größe, by: 1}
        shops: {лавка: {deck: колода, slots: 3, price: card.цена, currency: монеты, to: hand}}
        placeholders: {сколько: 1..9}
        phrases:
          "Получите {сколько} очка.": [{add: {نقاط: сколько}}]
        steps:
          подарок(кому): [{add: {counter: кому.монеты, amount: options.щедрость}}]
        turn:
          - phase: Торг
            actions:
              купить: {do: buy, shop: лавка}
              сыграть:
                do: play
                to: שֻׁלְחָן
                steps:
                  - add: {نقاط: दुगुना(card.मूल्य) + бонус()}
                  - add: {card.šance: 1}
                  - подарок: {кому: next}
                  - roll_die: кубик
                    as: грань
                  - set: {козырь: грань}
        end: {when: any(players where it.نقاط >= цель * 100)}
    """,
    "rules/бонус.lua": 'rules.query("бонус", {gives = "number", run = function() return 10 end})',
    "cards/товары.yaml": """
        - {id: süßholz, name: Süßholz, цена: 2, मूल्य: 1, größe: 1, text: Получите 3 очка.}
        - {id: 竜, name: 竜, цена: 9, मूल्य: 4, größe: 1, text: "{card.मूल्य}点、飛行を得る。"}
        - {id: самовар, name: Самовар, цена: 1, मूल्य: 2, größe: 1}
    """,
}
rig = rig_fixture(FILES)

test_scenarios = scenario_test("""
- name: buying and playing, across a reload
  options: {щедрость: 2}
  act:
    - P1: купить süßholz
    - reload
    - P1: сыграть süßholz
  expect:
    P1.монеты: 4
    P1.نقاط: 17
    P2.монеты: 7
    P1.שֻׁלְחָן: [süßholz]
    the("süßholz").šance: 1
""")


def test_a_cards_text_quotes_a_field_and_has_a_keyword(rig):
    game = rig.plan.game
    assert markup.plain(game.cards["竜"].text) == "4点、飛行を得る。"
    assert [span.keyword for span in markup.parse(game.cards["竜"].text, game.keywords) if span.keyword] == [
        "飛行"
    ]


@pytest.mark.slow
def test_a_counter_is_changed_by_its_buttons(rig):
    game: TableDriver = rig.table.open(2, 1)
    game.start({})
    game.click(game.person("White"), "White_more_монеты")
    assert game.table.ui.text("White_value_монеты") == "6"
