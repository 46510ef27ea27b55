# Promotional cards, used only with that house rule. Most are plain text, as viewers write them: the table reminds you, and you carry them out.

- name: The Designer's Dog
  id: dog
  type: basic
  back: basic_back
  hp: 3
  dmg: 1
  statuses: [Taunt]
  tags: [promo, beloved]
  art: dog
  text: "Battlecry: Everyone who says \"good dog\" heals for 1."
  flavor: He is.

- name: Rules Lawyer
  id: lawyer
  type: skilled
  back: skilled_back
  hp: 4
  dmg: 2
  statuses: [Obviator]
  tags: [promo]
  art: scale-unbalanced
  text: "To Play: Quote any rule, correctly or not.\nDeathrattle: The player who complained least gains 2 Coins."
  flavor: Well, technically.

- name: Stream Gremlin
  id: gremlin
  type: basic
  back: basic_back
  hp: 2
  dmg: 1
  statuses: [flying]
  overdrive: 3
  tags: [promo]
  art: tower-broadcast
  text: "Showstopper: Swap seats in spirit with a rival: trade Coins.\nOverdrive 3: Rename any card."
  flavor: Is it lagging for anyone else?

- name: Sentient Snack Bowl
  id: snacks
  type: basic
  back: basic_back
  hp: "?"
  dmg: "?"
  tags: [promo]
  art: bowl-rice
  text: "Start of Turn: Its HP and DMG are the number of snacks within your reach."
  flavor: It dwindles.

- name: Table Flip
  id: table-flip
  type: consumable
  back: explore_back
  tags: [promo]
  art: table
  text: Every player passes their leftmost character to the left.
  flavor: The oldest miracle of all.
