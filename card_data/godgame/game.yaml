# GOD GAME's rules are by SocksBX, Rox300 and Phi. The cards, frames and words here are our own.
# README.md lists the fields, steps and queries that cards can use.
format: 1
name: GOD GAME
description: >
  An unofficial, rules-compatible table for GOD GAME, by SocksBX, Rox300 and Phi, with an original starter
  set. Hire small gods, saints and livestock, take turns at being God, and be the last one with any HP.
players: {min: 2, max: 10}
round_name: Chapter
pictures: {emblems: varied}

keywords:
  To Play: {color: "#7a4a00", remind: [to_play], help: What you must have or pay to play it.}
  Battlecry: {color: "#b3410e", remind: [battlecry], help: Happens as it enters play.}
  Deathrattle: {color: "#5b2a86", remind: [deathrattle], help: "Happens when it dies, but not when it is discarded."}
  Showstopper: {color: "#b0126b", remind: [showstopper], help: "Use it first in your turn, which then ends."}
  Overdrive: {color: "#0a6a86", remind: [overdrive], help: "Pay that many VP on your turn, as often as you like."}
  Action: {color: "#1d6b3a", remind: [action], help: Use it in place of an attack.}
  Once Per Turn: {color: "#1d6b3a", remind: [once_per_turn], help: Use it once in anyone's turn.}
  Start of Turn: {color: "#1f4fa3", remind: [start_of_turn], help: Happens as its owner's turn starts.}
  End of Turn: {color: "#1f4fa3", remind: [end_of_turn], help: Happens as its owner's turn ends.}
  Between Turns: {color: "#1f4fa3", remind: [between_turns], help: Happens after every turn.}
  Start of Chapter: {color: "#1f4fa3", remind: [start_of_chapter], help: Happens once the new God has chosen.}
  End of Chapter: {color: "#1f4fa3", remind: [end_of_chapter], help: Happens after God's second turn.}
  Upgrade: {help: It becomes a Special card for good.}
  Transform: {help: "It turns to its other form, and keeps its damage."}
  Cleanse: {help: "It loses all statuses, Attachments and changes to its stats."}
  Flip: {help: "It lies face down, and the game ignores it."}
  Pocket: {help: It stores one card.}
  Delete: {help: The card leaves the game.}
  # The statuses, in the words of their reference cards.
  Poisoned:
    help: Takes 1 damage as your turn starts. As each other turn starts, it takes 1 on tails.
    also: [Poison]
  Burned: {help: Takes 2 damage after it acts. Then heads ends this., also: [Burn, Burning]}
  Asleep: {help: "Cannot act. Wakes when it is damaged, or on heads as your turn starts.", also: [Sleep]}
  Buried: {help: Cannot act or be attacked. Any card that is not Buried can act to dig it out.}
  Paralyzed:
    help: Once it acts, only Paralyzed cards may do anything more that turn. Heads ends this as your turn ends.
    also: [Paralysed]
  Frozen: {help: Deals no damage. Thaws as your turn ends.}
  Confused: {help: "When it acts, tails makes it hit itself instead. Then heads, on a second coin, ends this."}
  Slow: {help: "Strikes second, and not at all if it is killed first. Cancels Swift."}
  Blue: {help: "Loses Flight, and cannot gain it."}
  Dancing: {help: "Its only Action is to dance, which does nothing. Ends with the Chapter."}
  Blind: {help: "Ignores its Terrain, and cannot counter-attack. Discard an Explore card on your turn to end this."}
  Taunt:
    help: Attacks on your field must go to a Taunt card. With Flight, it binds only attackers that fly. Cancels Elusive.
  Flight:
    help: Out of reach while you have a plain card, except for Flight and Ranged. Only those can counter-attack it.
    also: [Flying]
  Speed: {help: "Has two Actions, and one on the turn that you play it."}
  Power: {help: "Ignores Taunt, Flight, Stealth, Buried and Elusive, in attack and in defence."}
  Stealth:
    help: Attacks, Consumables and field-wide effects miss it. Ends when it attacks, and that attack is not answered.
  Armored: {help: Gains Shield up to its Max HP. Losing Armored loses all Shield., also: [Armor, Armoured]}
  Ranged: {help: Is never counter-attacked. Can attack and counter-attack Flight.}
  Elusive:
    help: Can be attacked only when all your cards are Elusive. Cancels Taunt.
    also: [Repulsive, Elusive/Repulsive]
  Enraged: {help: "Deals four times its damage, after all other changes. Cannot attack players."}
  Festive: {help: "As your turn ends, or as its Action, give a card to another player. It then gets +1 HP or +1 DMG."}
  Swift: {help: "Strikes first, and is unhurt if that kills. Cancels Slow."}
  Amped: {help: Deals 1 more for each other status that it has.}
  Obviator: {help: "Deals 1 more for each status of its target, and strips the target's Shield first."}
  Fearsome: {help: "A blow of 2 or less does nothing to it, but gives it +1 DMG."}
  Diving: {help: "Is Flipped after it acts. As your turn starts it surfaces, and Unflips your whole field."}
  Scout: {help: "Action: place one of three Terrains on your field. When it attacks a player, place one on theirs."}
  Undying: {help: "Never has less than 1 HP, and does not die. Cancels Dead."}
  Dead: {help: "Dies at once, after any Battlecry. Cancels Undying."}
  Deep Sleep: {help: Cannot act. Wakes on heads as a Chapter ends.}
  Hopeful: {help: You cannot be attacked. Cancels Despairing.}
  Despairing: {help: "You can always be attacked, unless you have a Resolute card. Cancels Hopeful."}
  Resolute: {help: "Nothing else on your field can be attacked, and neither can you."}
  Transient:
    help: Dies after it acts, and stays Transient. As your turn ends, you may Haunt a discarded Transient card to your field.

card_types:
  basic: &character
    label: Basic
    template: character
    color: "#3d8a4f"
    remind: [battlecry]
    fields: &character_fields
      hp: &hp {type: stat, title: HP, better: higher, description: The damage that it can take.}
      dmg: {type: stat, title: DMG, better: higher, description: The damage that it deals.}
      statuses: &statuses {type: array, description: "Traits that it starts with, such as Taunt."}
      overdrive: &overdrive {type: stat, description: "The VP that its Overdrive costs, or X."}
      to_play: &to_play
        pattern: ^(coins|hp|discard|sacrifice|allies) [0-9]+$
        description: What it needs to be played, such as "discard 1". Use coins, hp, discard, sacrifice or allies.
      stops_time: {type: boolean, description: It may act in Stopped Time.}
      always_moves: {type: boolean, description: "It may Move with no Action, and to any slot."}
      plays_itself: {type: boolean, description: It is played as soon as it enters a hand.}
  skilled: {<<: *character, label: Skilled, color: "#2763b0"}
  champion: {<<: *character, label: Champion, color: "#7434a8", template: champion}
  explorer: {<<: *character, label: Explore Character, color: "#b8741a"}
  special: {<<: *character, label: Special, color: "#5d6b7a"}
  gimmick:
    <<: *character
    label: Gimmick
    color: "#c9438b"
    fields:
      <<: *character_fields
      family: {description: "Its subtype, such as Goose."}
  consumable:
    template: item
    remind: [play]
    color: "#d0622a"
    fields: {overdrive: *overdrive, to_play: *to_play}
  attachment:
    template: attachment
    remind: [play]
    color: "#14868a"
    fields:
      <<: &bonuses
        bonus_hp: {type: integer, title: Bonus HP, description: Max HP for the characters that it applies to.}
        bonus_dmg: {type: integer, title: Bonus DMG, description: DMG for those characters.}
        grants: {type: array, description: Statuses for those characters.}
      converts: {enum: [Deathrattle, Showstopper], description: The keyword that becomes an Overdrive.}
      overdrive: *overdrive
      to_play: *to_play
  visitor:
    template: visitor
    remind: [play]
    color: "#b99412"
    fields: {overdrive: *overdrive}
  boss:
    template: boss
    remind: [play]
    color: "#a31621"
    fields:
      <<: *bonuses
      hp: *hp
      vp: {type: stat, title: VP, description: Victory Points for whoever kills it.}
      overdrive: *overdrive
  environment:
    template: environment
    remind: [play]
    color: "#2c7a6b"
    fields:
      <<: *bonuses
      overdrive: *overdrive
      shop_discount: {type: integer, description: Coins off every price.}
      overdrive_discount: {type: integer, description: VP off every Overdrive.}
  terrain:
    template: terrain
    remind: [play]
    color: "#7d5a33"
    fields:
      <<: *bonuses
      lp: {type: integer, title: LP, minimum: 1, default: 4, description: "Land Points: the damage that it can take."}
  victory:
    template: victory
    remind: [play]
    color: "#c99a1e"
    fields: &any_fields
      <<: [*character_fields, *bonuses]
      plays_as: {enum: [consumable, attachment, character], default: consumable}
  hell: {template: hell, remind: [play], color: "#6e1010", fields: *any_fields}
  rule: {template: notice, color: "#4a4f63"}
  status:
    template: notice
    color: "#33415c"
    fields:
      group: {enum: [Regular, Special, Ultra]}
  marker: {template: marker, remind: [], color: "#c99a1e"}

# What viewers may write. Rules, statuses, markers and the Special cards that others summon are the game's own.
submissions:
  types:
    basic: A small character, hired for 2 Coins. It stands on your field and fights.
    skilled: A stronger character, hired for 5 Coins.
    champion: A mighty character, hired for 10 Coins from Chapter 4 on.
    explorer: A character that is found in the Explore deck.
    gimmick: An odd character, which only other cards can fetch.
    consumable: An item that is used once, at any moment.
    attachment: An item that stays on a character.
    visitor: It enters play as soon as it is drawn, and leaves when the turn ends.
    boss: A monster that anyone may attack. Whoever kills it gains its VP.
    environment: It changes the rules for everyone, for one Chapter.
    terrain: Ground that helps or harms the character that stands on it.
    victory: A prize, bought for 5 VP.
    hell: A curse, which other cards make a player draw.
  required:
    hp: [basic, skilled, champion, explorer, gimmick, boss]

decks:
  basics: {label: Basic, cards: {type: basic, not: {tag: promo}}, back: basic_back}
  skilled: {cards: {type: skilled, not: {tag: promo}}, back: skilled_back}
  champions: {label: Champion, cards: {type: champion, not: {tag: promo}}, back: "#7434a8"}
  explore: {cards: {type: [consumable, attachment, explorer, visitor], not: {tag: promo}}, back: explore_back}
  environments: {label: Environment, cards: {type: environment, not: {tag: promo}}, back: "#2c7a6b"}
  victory: {cards: {type: victory, not: {tag: promo}}, back: "#c99a1e"}
  bosses: {label: Boss Deck, cards: {type: boss}, back: explore_back}
  geese: {label: Gimmick, cards: {type: gimmick, not: {family: Clockwork}}, back: "#c9438b"}
  clockwork: {cards: {family: Clockwork}, back: "#8a6a3b"}
  specials: {label: Special, cards: {type: special}, back: "#5d6b7a", shuffle: false}
  terrains: {label: Terrain Deck, cards: {type: terrain}, back: "#7d5a33"}
  hell: {cards: {type: hell}, back: "#6e1010"}
  promos: {label: Promotional, cards: {tag: promo}}
  rule_cards: {cards: {type: rule}, face: up, shuffle: false, back: "#4a4f63"}
  regular_statuses: {label: Regular, cards: {group: Regular}, face: up, shuffle: false, back: "#33415c"}
  special_statuses: {label: Special Status, cards: {group: Special}, face: up, shuffle: false, back: "#33415c"}
  ultra_statuses: {label: Ultra, cards: {group: Ultra}, face: up, shuffle: false, back: "#33415c"}
  tokens: {cards: {type: marker, not: {id: god}}, back: spent}
  god_token: {cards: [god], face: up, back: spent}

zones:
  field: {per: player, slots: 6, label: Characters}
  champion: {per: player, slots: 1}
  terrain: {per: player, slots: 6}
  high_ground: {per: player, slots: 1, label: Champion's Terrain}
  gear:
    per: player
    label: Attachments and Pockets
    under: [field, champion]
    fan: 6
    when_host_leaves: [{scrap: {to: card}}]
  badge: {per: player, slots: 1, label: Token}
  throne: {per: player, slots: 1, label: God}
  stage: {label: Play Consumables}
  environment: {slots: 1, label: In force}
  extras: {slots: &extra_slots 3, label: Extra Environments}
  boss: {slots: 1}
  visitors: {slots: &visitor_slots 3}
  called: {face: down, label: Called Deck}
  basic_discard: {label: Basic Discard}
  skilled_discard: {label: Skilled Discard}
  champion_discard: {label: Champion Discard}
  explore_discard: {label: Explore Discard}
  environment_discard: {label: Past Environments}
  deleted: {}

counters:
  chapter: {min: 0, quiet: true, show_when: chapter > 0}
  allowance: {start: 5, min: 0, quiet: true}
  plays: {label: Explore Plays, min: 0, quiet: true}
  hp:
    per: player
    label: HP
    start: options.start_hp * count(team(player))
    min: 0
    max: options.start_hp * count(team(player)) + bonus_max_hp
    show_when: not options.party
  coins: {per: player, label: Coins, start: 12, min: 0}
  vp: {per: player, label: VP, start: 20 if options.party else 0, min: 0}
  token: {per: player, label: Token, start: 1, min: 0, max: 1, quiet: true}
  exhausted: {per: card, min: 0, max: 1, show: sideways}
  shield: {per: card, label: Shield, min: 0, quiet: true}
  ink: {per: card, label: Ink, min: 0, quiet: true}
  counters: {per: card, label: Counters, min: 0}
  land: {per: card, label: LP, start: card.lp, min: 0}
  # The table's own book-keeping.
  turn_number: {show: hidden}
  deeds: {show: hidden, resets: turn}     # What the active player has done this turn.
  shop_discount: {show: hidden}
  overdrive_discount: {show: hidden}
  bonus_max_hp: {per: player, show: hidden}
  pledge: {per: player, show: hidden}     # The VP that go first into the next purchase.
  vp_budget: {per: player, show: hidden}  # What Party Mode still lets the player spend this turn.

variables:
  reigning: {holds: player, label: God}
  in_force: {holds: cards, label: Environment}
  paralysis: {holds: boolean, resets: turn}     # A Paralyzed card has acted.
  overtime: {holds: boolean, resets: turn}
  late: {holds: boolean, per: player}           # The next Allowance is forfeit.
  # The numbers that rules/*.lua read. A card's effects can change them.
  poison_damage: {holds: number, start: 1}
  burn_damage: {holds: number, start: 2}
  enraged_factor: {holds: number, start: 4}
  fearsome_limit: {holds: number, start: 2}          # The most DMG that Fearsome negates.
  converted_cost: {holds: number, start: 5}          # VP for an Overdrive that was another keyword,
  converted_showstopper: {holds: number, start: 15}  # or that was a Showstopper.
  terrains_drawn: {holds: number, start: 3}
  erosion_die: {holds: number, start: 4}

constants:
  extra_slots: *extra_slots
  visitor_slots: *visitor_slots

formulas:
  due(price): max(price - shop_discount, 1)
  # VP pay what the player has pledged, or else what their Coins cannot.
  in_vp(price): min(max(pledge, due(price) - coins), min(due(price), spendable(player)))
  in_coins(price): due(price) - in_vp(price)
  # An effect that picks one character can reach Stealth, unless it is a Consumable's.
  reaches_stealth: card.type != consumable and card.plays_as != consumable
  pickable_enemies: all_enemies(player) if reaches_stealth else enemies(player)
  pickable_allies: all_allies(player) if reaches_stealth else allies(player)

steps:
  add_bosses:
    - say: The Bosses are shuffled into the Explore deck.
    - move: {cards: bosses, to: explore, quiet: true}
    - shuffle: explore
  pay_allowance:
    - say: The Allowance is {allowance} Coins each.
    - for_each: players
      steps:
        - {add: coins, amount: allowance, quiet: true, when: not late}
        - {say: "{player} ran out of time, and gets no Allowance.", when: late}
        - set: {late: false}

# A card with no effects is carried out by these, as far as its text matches them. Viewers' cards are too.
placeholders:
  n: 0..99
  m: 0..99
  status: &status_names
    [Poisoned, Burned, Asleep, Buried, Paralyzed, Frozen, Confused, Slow, Blue, Dancing, Blind,
     Taunt, Flight, Speed, Power, Stealth, Armored, Ranged, Elusive, Enraged, Festive, Swift, Amped,
     Obviator, Fearsome, Diving, Scout, Undying, Dead, Deep Sleep, Hopeful, Despairing, Resolute, Transient]
  second_status: *status_names
  characters:
    an enemy: {one_of: pickable_enemies}
    an enemy or a Boss: {one_of: pickable_enemies + boss}
    a random enemy: {random: enemies(player)}
    every enemy: {to: enemies(player)}
    one of your characters: {one_of: pickable_allies}
    each of your characters: {to: allies(player)}
    your other characters: {to: allies(player) - card}
    any character: {one_of: characters() + pickable_allies + pickable_enemies}
    a random character: {random: characters()}
    every character: {to: characters()}
  rivals:
    a rival: {one_of: rivals(player)}
    each rival: {to: rivals(player)}
  players: {everyone: players, each rival: rivals(player), the active player: active}
  deck: {Gimmick: geese, Victory: victory}
  pile: {Hell: hell, the Champion deck: champions}
  # The ways in which cards say when. A sentence that no phrase carries out is still reminded of then.
  own_start: [at the start of your turn, at the beginning of your turn, at the start of each of your turns,
              when your turn starts]
  own_end: [at the end of your turn, at the end of each of your turns, when your turn ends]
  any_start: [at the start of each turn, at the start of every turn, at the start of each player's turn,
              at the beginning of each turn]
  any_end: [at the end of each turn, at the end of every turn, at the end of each player's turn]
  chapter_start: [at the start of each Chapter, at the start of every Chapter, at the start of the Chapter,
                  at the start of each round]
  chapter_end: [at the end of each Chapter, at the end of every Chapter, at the end of the Chapter,
                at the end of each round]
  when: [when, whenever, after, if, each time, every time]
  this: [this, this card, this character, this minion, this creature, this unit]
  dies: [dies, is killed, is destroyed]
  enters: [is played, is summoned, enters play]
  is_hurt: [takes damage, is damaged, survives damage]
  an_ally: [another of your characters, one of your other characters, another friendly character]
  special: {Lamb: lamb, Cherub: cherub, Suspicious Ember: ember}

phrases:
  "Battlecry: ...": {on_battlecry: ...}
  "Deathrattle: ...": {on_deathrattle: ...}
  "Showstopper: ...": {on_showstopper: ...}
  "Overdrive {n}: ...": {on_overdrive: ...}
  "Action: ...": {on_action: ...}
  "Once Per Turn: ...": {on_once_per_turn: ...}
  "Start of Turn: ...": {on_start_of_turn: ...}
  "End of Turn: ...": {on_end_of_turn: ...}
  "Between Turns: ...": {on_between_turns: ...}
  "Start of Chapter: ...": {on_start_of_chapter: ...}
  "End of Chapter: ...": {on_end_of_chapter: ...}
  "{own_start}, ...": {on_start_of_turn: ...}
  "... {own_start}.": {on_start_of_turn: ...}
  "{own_end}, ...": {on_end_of_turn: ...}
  "... {own_end}.": {on_end_of_turn: ...}
  "{any_start}, ...": {on_start_of_each_turn: ...}
  "... {any_start}.": {on_start_of_each_turn: ...}
  "{any_end}, ...": {on_end_of_each_turn: ...}
  "... {any_end}.": {on_end_of_each_turn: ...}
  "{chapter_start}, ...": {on_start_of_chapter: ...}
  "... {chapter_start}.": {on_start_of_chapter: ...}
  "{chapter_end}, ...": {on_end_of_chapter: ...}
  "... {chapter_end}.": {on_end_of_chapter: ...}
  "{when} {this} {dies}, ...": {on_deathrattle: ...}
  "... {when} {this} {dies}.": {on_deathrattle: ...}
  "{when} {this} {enters}, ...": {on_battlecry: ...}
  "{when} {this} attacks, ...": {on_attack: ...}
  "... {when} {this} attacks.": {on_attack: ...}
  "{when} {this} is attacked, ...": {on_attacked: ...}
  "{when} {this} {is_hurt}, ...": {on_damaged: ...}
  "{when} {this} kills a character, ...": {on_kill: ...}
  "{when} {an_ally} {dies}, ...": {on_other_dies: {if: whose == player, then: ...}}
  "{when} a character {dies}, ...": {on_other_dies: ...}
  "{when} a character {enters}, ...": {on_other_summoned: ...}
  ..., then ...: [..., ...]
  ..., and ...: [..., ...]

  Gain {n} Coins.: {coins: n}
  Gain {n} VP.: {vp: n}
  "{players} gains {n} Coins.": {coins: n, to: "{players}"}
  "{players} loses {n} Coins.": {coins: -n, to: "{players}"}
  Steal {n} Coins from {rivals}.: {steal_coins: n, "{rivals}"}
  Draw {n} Explore cards.: {explore: n}
  "{players} draws {n} Explore cards.": {explore: n, to: "{players}"}
  Draw {n} {deck} cards.: {draw: n, from: "{deck}"}
  Discard {n} cards.: {discard_from_hand: n}
  Pocket a card from your hand.: {pocket: {one_of: hand}}
  Search {pile} for a card.: {search: "{pile}"}
  A rival draws {n} cards from Hell.:
    - &pick_rival {choose_player: rivals(player), as: rival}
    - {draw: n, from: hell, to: rival.hand}
  Take a card from a rival's hand.: [*pick_rival, {take: rival.hand}]
  Take a random card from a rival's hand.: [*pick_rival, {gain: {random: rival.hand}}]
  Look at a rival's hand, and take a card.: [*pick_rival, {take: rival.hand, look: true}]
  Reveal a rival's hand, and take a card from it.:
    [*pick_rival, {reveal: rival.hand}, {take: rival.hand, look: true}]
  Draw three Terrains, and place one on your field.: scout
  Take an extra turn after this one.: {extra_turn: player}
  Choose an Extra Environment from {n}.: {choose_environment: n, extra: true}
  Stop Time for {n} Seconds.: [{call_rule: stopped-time}, {stop_time: n}]

  Deal {n} damage to {rivals}.: {damage_player: n, "{rivals}"}
  Deal {n} damage to the active player.: {damage_player: n, to: active}
  Take {n} damage.: {damage_player: n}
  Everyone takes {n} damage.: {for_each: players, steps: {damage_player: n}}
  Heal yourself for {n}.: {heal_player: n}
  Heal yourself for {n}, and {characters} for {m}.: [{heal_player: n}, {heal: m, "{characters}"}]
  Heal yourself and {characters} for {n}.: [{heal: n, "{characters}"}, {heal_player: n}]
  "{players} heals for {n}.": {heal_player: n, to: "{players}"}

  Deal {n} damage to {characters}.: {damage: n, "{characters}"}
  Heal {characters} for {n}.: {heal: n, "{characters}"}
  Give {characters} {status}.: {give: "{status}", "{characters}"}
  Give {characters} {status} and {second_status}.:
    [{give: "{status}", "{characters}", as: reached}, {give: "{second_status}", to: reached}]
  Give {characters} {status}, and heal it for {n}.:
    [{give: "{status}", "{characters}", as: reached}, {heal: n, to: reached}]
  Heal {characters} for {n}, and give it {m} Shield.:
    [{heal: n, "{characters}", as: reached}, {shield: m, to: reached}]
  Roll a die. Deal that much damage to {characters}.: [{roll: 6, as: pips}, {damage: pips, "{characters}"}]
  Deal {n} damage to every character without {status}.:
    {damage: n, to: 'characters() where not has(it, "{status}")'}
  Discard {characters}. It does not die.: {scrap: {"{characters}"}}
  Put {n} Ink on {characters}.: {ink: n, "{characters}"}
  Cleanse {characters}.: {cleanse: {"{characters}"}}
  Unexhaust {characters}.: {unexhaust: {"{characters}"}}
  Kill {characters}.: {kill: {"{characters}"}}
  Return {characters} to its owner's hand.: {return_to_hand: {"{characters}"}}
  Summon a {special}.: {summon_special: "{special}"}

# For the text that no phrase covers. README.md says what a player does with these.
by_hand:
  starts: at_once
  from_hand: true
  before_move: {make_way: {card: subject, from: origin, to: destination}}
  after_move: {take_effect: {card: subject, from: origin}}
  tools:
    damage: &combat
      label: Deal damage
      group: Combat
      target: standing(player)
      several: true
      ask: {amount: number}
      steps: {damage: amount, to: target}
    heal: {<<: *combat, label: Heal, steps: {heal: amount, to: target}}
    kill: &plain {<<: *combat, label: Kill, ask: {}, steps: {kill: {to: target}}}
    attack: {<<: *plain, label: Attack now, steps: {free_attack: target}}
    unexhaust: {<<: *plain, label: Unexhaust, steps: {unexhaust: {to: target}}}
    exhaust: {<<: *plain, label: Exhaust, steps: {exhaust: {to: target}}}
    actions:
      <<: *combat
      label: Give more Actions each turn
      ask: {how_many_more: number, how_long: spans(card)}
      steps: {grant: {to: target, actions: how_many_more, lasts: "{how_long}"}}
    trait:
      <<: *combat
      label: Give a special rule
      ask: {rule: traits(), how_long: spans(card)}
      steps: {grant: {to: target, trait: "{rule}", lasts: "{how_long}"}}

    dmg: &stats
      <<: *combat
      label: Change DMG
      group: Stats and statuses
      ask: {change: number, how_long: spans(card)}
      steps: {grant: {to: target, dmg: change, lasts: "{how_long}"}}
    hp: {<<: *stats, label: Change HP, steps: {grant: {to: target, hp: change, lasts: "{how_long}"}}}
    status:
      <<: *stats
      label: Give a status
      ask: {kind: '["Regular", "Special", "Ultra"]', status: statuses_in(kind), how_long: spans(card)}
      steps: {grant: {to: target, status: "{status}", lasts: "{how_long}"}}
    cure:
      <<: *stats
      label: Remove a status
      ask: {status: statuses_among(targets)}
      steps: {remove: "{status}", to: target}
    base_dmg: {<<: *stats, label: Set base DMG, ask: {amount: number}, steps: {set_stats: {dmg: amount, to: target}}}
    base_hp: {<<: *stats, label: Set base HP, ask: {amount: number}, steps: {set_stats: {hp: amount, to: target}}}
    named:
      <<: *stats
      label: Add a named counter
      ask: {called: text, amount: number}
      steps: {count: {name: "{called}", amount: amount, to: target}}
    cleanse: {<<: *stats, label: Cleanse, ask: {}, steps: {cleanse: {to: target}}}

    keyword: &characters
      <<: *combat
      label: Set off a keyword
      group: Characters
      ask: {keyword: keywords_among(targets)}
      steps: {set_off: {keyword: "{keyword}", of: target}}
    bounce: &leaves {<<: *characters, label: Return to its hand, ask: {}, steps: {return_to_hand: {to: target}}}
    scrap: {<<: *leaves, label: Discard, steps: {scrap: {to: target}}}
    delete: {<<: *leaves, label: Delete, steps: {delete: {to: target}}}
    flip: {<<: *leaves, label: Flip or Unflip, steps: {turn_over: {to: target}}}
    transform: {<<: *leaves, label: Transform, steps: {change_form: {to: target}}}
    amalgamate:
      <<: *characters
      label: Amalgamate
      several: false
      ask: {part: standing(player) - targets - boss}
      steps: {amalgamate: {body: target, to: part}}
    pocket:
      <<: *characters
      label: Pocket a card
      several: false
      ask: {held: hand}
      steps: {pocket: {to: held, holder: target}}

    damage_player: &players
      label: Deal damage to a player
      group: Players and God
      target: players
      several: true
      ask: {amount: number}
      steps: {damage_player: amount, to: target}
    heal_player: {<<: *players, label: Heal a player, steps: {heal_player: amount, to: target}}
    max_hp:
      <<: *players
      label: Change a player's Max HP
      ask: {change: number}
      steps: {for_each: team(target), steps: {add: {bonus_max_hp: change}}}
    god: {<<: *players, label: Become God, several: false, ask: {}, steps: {crown: target}}
    number:
      label: Change a rule's number
      group: Players and God
      ask: {rule: '["Poison damage", "Burn damage", "Enraged factor", "Fearsome limit"]', amount: number}
      steps:
        - {set: {poison_damage: amount}, when: rule == "Poison damage"}
        - {set: {burn_damage: amount}, when: rule == "Burn damage"}
        - {set: {enraged_factor: amount}, when: rule == "Enraged factor"}
        - {set: {fearsome_limit: amount}, when: rule == "Fearsome limit"}
    environment:
      label: Choose a new Environment
      group: Players and God
      ask: {from_how_many: number}
      steps: [{scrap: {to: environment}}, {choose_environment: from_how_many}]

options:
  start_hp: {label: Starting HP, default: 25, min: 5, max: 99}
  quick_start: {label: Quick start, help: "No Prologue and no first Environment, and the first seat is God."}
  extra_players:
    label: Extra Players
    help: Up to ten can play.
    valid_when: options.extra_players or count(players) <= 4
    refusal: More than 4 players needs the house rule Extra Players.
  promos: {label: Promotional Cards, help: They are shuffled into their decks.}
  unlimited_reactions: {label: Unlimited Reactions, help: Reacting does not flip your token., conflicts: [no_reactions]}
  no_reactions: {label: No Reactions, help: Nobody plays out of turn. Good for a first game.}
  no_bosses: {label: No Bosses, help: The Boss Deck stays out., conflicts: [love_bosses]}
  love_bosses: {label: I Love Bosses, help: Bosses are in the Explore deck from the start.}
  draw_again: {label: Event Card Draw Again, help: "After a Visitor or a Boss, you draw again."}
  champions_now: {label: Champions Right Away, help: Champions are for sale from Chapter 1.}
  hate: {label: I Hate This, help: "Send a card to Hell: your own freely, any other if all agree."}
  my_cards: {label: Play With My Cards, help: Cards tagged beloved cannot be deleted.}
  timed: {label: Timed Turns, help: A turn ends when its time is up., conflicts: [punishment, prize]}
  punishment: {label: "Timed: Punishment", help: A turn that overruns costs your next Allowance.}
  prize: {label: "Timed: Prize", help: A turn that ends in time earns 2 VP.}
  minutes: {label: Minutes in a timed turn, default: 5, min: 1, max: 30}
  calvinball: {label: Calvinball, help: Any refusal is overruled if everyone agrees., conflicts: [true_calvinball]}
  true_calvinball: {label: True Calvinball, help: Nothing is enforced.}
  party: {label: Party Mode, help: "No HP: damage steals VP. The most VP wins.", conflicts: [teams]}
  teams:
    label: Team Mode
    help: You share HP with the player opposite.
    valid_when: not options.teams or (count(players) >= 4 and count(players) % 2 == 0)
    refusal: Team Mode needs 4 players, or with Extra Players 6, 8 or 10.

shops:
  prologue_explore: &prologue
    label: Prologue, 1 Coin
    per: player
    deck: explore
    slots: 3
    open: 3 if phase == "Prologue" else 0
    refill: never
    price: 1
    currency: coins
  prologue_basic: {<<: *prologue, label: "Prologue, 2 Coins", deck: basics, price: 2}
  prologue_skilled: {<<: *prologue, label: "Prologue, 5 Coins", deck: skilled, price: 5}
  basic_shop:
    label: Basic Shop (2)
    deck: basics
    slots: 3
    open: 3 if chapter > 0 else 0
    price: &basic_price {coins: in_coins(2), vp: in_vp(2)}
    blind: *basic_price
  skilled_shop:
    label: Skilled Shop (5)
    deck: skilled
    slots: 3
    open: 3 if chapter > 0 else 0
    price: &skilled_price {coins: in_coins(5), vp: in_vp(5)}
    blind: *skilled_price
  champion_shop:
    label: Champion Shop (10)
    deck: champions
    slots: 3
    open: 3 if chapter >= (1 if options.champions_now else 4) else 0
    price: &champion_price {coins: in_coins(10), vp: in_vp(10)}
    blind: *champion_price

setup:
  - {enforce: "off", when: options.true_calvinball}
  - {protect_tag: beloved, when: options.my_cards}
  - {shuffle_back: promos, when: options.promos}
  - {add_bosses: {}, when: options.love_bosses}
  - for_each: players
    steps:
      - move: {cards: top(tokens), to: badge, quiet: true}
  - {roll_for_god: {}, when: not options.quick_start}
  - {make_god: first(players), when: options.quick_start}
  - move: {cards: god_token, to: god().throne, quiet: true}

turn:
  # Steps 3 to 9 of the Chapter's end; steps 1 and 2 are under round_end.
  - phase: New Chapter
    taken: once
    when: chapter > 0
    steps:
      - add: chapter
      - add: {allowance: 2}
      - pay_allowance
      - move: {cards: god().throne, to: god().next.throne, quiet: true}
      - make_god: god().next
      - review_extras: god()
      - choose_environment: {count: 3, by: god()}
      - {add_bosses: {}, when: chapter == 4 and not options.no_bosses and any(bosses)}
      - say: The shops are dealt afresh.
      - {refresh: basic_shop, quiet: true}
      - {refresh: skilled_shop, quiet: true}
      - {refresh: champion_shop, quiet: true, when: chapter >= 4 or options.champions_now}
      - announce: {event: start_of_chapter, from: god()}
      - settle

  - phase: Prologue
    taken: together
    when: chapter == 0 and not options.quick_start
    steps:
      - draw: {count: 3, from: explore, to: prologue_explore, quiet: true}
      - draw: {count: 3, from: basics, to: prologue_basic, quiet: true}
      - draw: {count: 3, from: skilled, to: prologue_skilled, quiet: true}
    actions:
      keep_explore: {do: buy, label: Buy, shop: prologue_explore}
      keep_basic: {do: buy, label: Buy, shop: prologue_basic}
      keep_skilled: {do: buy, label: Buy, shop: prologue_skilled}
    after:
      - shuffle_back: prologue_explore + prologue_basic + prologue_skilled

  - phase: Opening
    taken: once
    when: chapter == 0
    steps:
      - {choose_environment: {count: 3, by: god()}, when: not options.quick_start}
      - add: chapter
      - pay_allowance
      - {for_each: players, steps: [receive_hand]}
      - announce: {event: start_of_chapter, from: god()}

  - phase: Turn Start
    last: god()
    steps:
      - start_counting: {explore_plays: 2, party_budget: 5}
      - unexhaust_field
      - announce: {event: start_of_each_turn, own: start_of_turn}
      - start_of_turn_statuses
      - set: {token: 1}
      - settle

  - phase: Main
    timer: options.minutes * 60 if options.timed else 0
    steps:
      - start_timer:
          seconds: options.minutes * 60
          steps:
            - set: {overtime: true}
        when: options.punishment or options.prize
    actions:
      showstopper: {group: Abilities, public: true, quiet: true, steps: &done [done]}
      explore:
        do: draw
        from: explore
        public: true
        limit: 1
        only: player == active
        weight: 9
        requires: &unparalysed
          A Paralyzed card has acted, so only Paralyzed cards may act for the rest of this turn.: not paralysis
        steps: *done
      play: {do: play_card, group: Play, quiet: true, steps: *done}
      attack: {group: Attack, public: true, quiet: true, steps: *done}
      act: {group: Abilities, public: true, quiet: true, steps: *done}
      overdrive: {group: Abilities, public: true, quiet: true, steps: *done}
      once_per_turn: {group: Abilities, quiet: true, public: true, anyone: true, steps: *done}
      buy: &buy
        do: buy
        label: Buy
        group: Buy
        public: true
        shop: basic_shop
        only: player == active
        requires: *unparalysed
        weight: 1 if count(field) + count(hand) < 9 else 0
        steps: [{set: {pledge: 0}}, done]
      buy_skilled: {<<: *buy, shop: skilled_shop, weight: 2 if count(field) + count(hand) < 11 else 0}
      buy_champion: {<<: *buy, shop: champion_shop, weight: 0 if any(champion) else 9}
      pledge:
        label: Pay with VP first
        only: player == active and spendable(player) > 0
        weight: 0
        quiet: true
        steps:
          - choose_number: {max: spendable(player), prompt: "How many VP go into your next purchase?"}
            as: amount
          - set: {pledge: amount}
      victory:
        do: draw
        label: Draw a Victory card
        from: victory
        public: true
        cost: {vp: 5}
        only: player == active and vp > 0
        requires:
          <<: *unparalysed
          "In Party Mode you may spend only {spendable(player)} more VP this turn.": vp < 5 or spendable(player) >= 5
        steps: *done
      unpocket: {group: Abilities, quiet: true, steps: *done}
      cure_blind: {group: Abilities, quiet: true, steps: *done}
      erode: {group: Abilities, quiet: true, steps: *done}
      move: {do: move_character, quiet: true, steps: *done}
      react: {reacts: always, flip: badge, quiet: true, only: not options.no_reactions, steps: *done}
      hate:
        label: I hate this card
        only: options.hate and player == active
        weight: 1 if count(hand) > 8 else 0
        steps:
          - {choose_card: {from: hand + visible(), prompt: "Which card goes to Hell?", optional: true}, as: hated}
          - {agree: "Send {hated} to Hell?", as: agreed, when: hated and hated not in hand}
          - {send_to_hell: {to: hated}, when: agreed or hated in hand}
          - settle
      appeal:
        label: Appeal the last refusal
        anyone: true
        only: options.calvinball and refused != ""
        weight: 0
        steps:
          - {agree: "Allow this? {refused}", as: agreed}
          - {overrule: {}, when: agreed}
      truce:
        label: Offer a draw
        only: player == active and chapter >= 4
        limit: 1
        weight: 1 if chapter > 40 else 0
        steps:
          - {agree: "End the game as a draw?", as: agreed}
          - {end_game: {}, when: agreed}
    after:
      - stop_timer
      - {set: {late: true}, when: options.punishment and overtime}
      - {add: vp, amount: 2, for: a prompt turn, when: options.prize and not overtime}

  - phase: Turn End
    steps:
      - announce: {event: end_of_each_turn, own: end_of_turn}
      - end_of_turn_statuses
      - scrap: {to: visitors}
      - announce: between_turns
      - {discard_from_hand: count(hand) - 10, when: count(hand) > 10}
      - settle

round_end:
  - announce: end_of_chapter
  - end_of_chapter_statuses
  - scrap: {to: environment}
  - settle

triggers:
  - on: change
    counter: token
    steps:
      - {flip: {cards: badge, face: up}, when: token == 1}
      - {flip: {cards: badge, face: down}, when: token == 0}
  - {on: change, counter: hp, when: options.teams, steps: [share_hp]}
  - {on: change, counter: vp, when: amount < 0, steps: [{add: {vp_budget: amount}}]}
  - {on: change, counter: land, when: land == 0, steps: [{crumble: card}]}

end:
  - when: not options.party and sides_standing() <= 1
    winner: {who: players where it.hp > 0}
  - when: options.party and any(players where it.vp >= 100)
    winner: {most: vp}
  - when: options.party and chapter >= 6
    at: round_end
    winner: {most: vp}

components:
  d6: {kind: die, label: D6}
  d4: {kind: die, label: D4, sides: 4}
  coin: {kind: die, label: Coin, faces: [Heads, Tails]}
  plus_hp: {kind: decal, label: +1 HP, art: heart, color: "#b3202c"}
  minus_hp: {kind: decal, label: -1 HP, art: heart-crack, color: "#5a1a20"}
  plus_dmg: {kind: decal, label: +1 DMG, art: sword, color: "#c77d0a"}
  minus_dmg: {kind: decal, label: -1 DMG, art: sword, color: "#54431f"}
  blessed: {kind: decal, label: Blessed, art: sun, color: "#c99a1e"}
  cursed: {kind: decal, label: Cursed, art: skull, color: "#5b2a86"}

table:
  sizes: [4, 6, 10]
  kind: own
  sky: cathedral
  color: "#1d1836"
  cloth: "#2c2547"
  places:
    champion: {color: "#7434a8"}
    prologue_explore: {lies_on: field, during: Prologue}
    prologue_basic: {lies_on: field, during: Prologue}
    prologue_skilled: {lies_on: terrain, during: Prologue}
  # Each line has as much on the left of its shop as on the right, so that the shops are in the middle.
  shared_rows:
    - [promos, deleted, hell, victory, champion_discard, champions, champion_shop,
       environment, extras, environments, environment_discard]
    - [regular_statuses, special_statuses, ultra_statuses, rule_cards, called, skilled_discard, skilled, skilled_shop,
       boss, visitors, bosses, tokens, god_token]
    - [terrains, geese, clockwork, specials, basic_discard, basics, basic_shop,
       stage, explore, explore_discard, d6, d4, coin]
  player_rows:
    - [badge, field, champion]
    - [throne, terrain, high_ground]
