# Edit or delete any card: importing again keeps your changes. Leave the ids as they are.

- id: oar-ann
  name: Oar
  type: ware
  author: ann
  cost: 1
  text: Gain 3 coins.
  art: art/cfed7ab68a5bc470.jpg
