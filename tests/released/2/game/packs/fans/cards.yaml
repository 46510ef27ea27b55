# Edit or delete any card: importing again keeps your changes. Leave the ids as they are.

- id: gong-viewer-1
  name: Gong
  author: viewer_1
  cost: 1
  points: 2
  text: Loud.
