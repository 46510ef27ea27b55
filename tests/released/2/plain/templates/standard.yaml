format: 1
layers:
  words: {text: '{name}', when: card.id == bucket or card.id == key, left: 5, top: 5, right: 5, bottom: 5}
