# These await review. Approve or reject them with "tts-export preview".

- id: buoy-cy
  name: Buoy
  type: ware
  author: cy
  cost: 1
  text: Gain 3 coins.
