# yaml-language-server: $schema=../.schemas/cards.schema.json
- name: Fiend
  id: imp
  tags: [spells]
  text: Burns.
  image: art/imp.jpg

- name: 'Spells #2'
  id: spells-2
  tags: [spells]
  image: art/spells-2.jpg
