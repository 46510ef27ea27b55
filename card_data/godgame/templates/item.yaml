# The frame that the other upright cards extend: a name plate, a window, a ribbon for the type, and the text.
format: 1
size: poker
safe: 1.5

colors:
  frame: color
  edge: frame + 82% black
  trim: "#f3dfa8"
  paper: "#fdf8ec"
  ink: "#1f1b24"

layers:
  border:
    fill: edge
  frame:
    inset: 1.8
    radius: 2.4
    fill: [frame + 18% white, frame, frame + 45% black]
  pattern:
    inset: 1.8
    radius: 2.4
    svg: >
      <svg viewBox="0 0 60 84"><g fill="#fff" opacity=".13">
        <path d="M30 30L0 0h9zM30 30L21 0h6zM30 30L33 0h6zM30 30L51 0h9zM30 30L60 12v9zM30 30L0 12v9z"/>
        <path d="M30 30L60 36v10zM30 30L0 36v10zM30 30L60 62v16zM30 30L0 62v16z"/>
      </g></svg>
  art:
    image: "{art}"
    emblem: true
    top: 13
    width: 38
    height: 38
    shape: ellipse
    fill: edge
    stroke: trim
    stroke_width: 0.7
    shadow: 1
  name:
    text: "{name}"
    left: 3.6
    right: 3.6
    top: 3.6
    height: 8.4
    padding: [0.4, 2]
    radius: 1.6
    fill: [frame + 55% black, edge]
    stroke: trim
    stroke_width: 0.25
    font: title
    size: 13.5
    min_size: 7
    weight: bold
    line_height: 1
    align: center
    color: "#fffaf0"
  panel:
    left: 3.6
    right: 3.6
    top: 52
    bottom: 3.6
    radius: 1.8
    fill: [paper, paper + 12% frame]
    stroke: edge
    padding: [3.4, 2, 1.2, 2]
    stack: down
    valign: bottom
    layers:
      statuses:
        text: "{statuses}"
        height: 4.6
        width: auto
        padding: [0.3, 2.4]
        radius: 2.3
        fill: frame + 35% black
        size: 8.5
        weight: 800
        caps: true
        spacing: 5%
        line_height: 1
        align: center
        color: white
      text:
        text: "{text}"
        note: "{flavor}"
        size: 10.5
        min_size: 6
        line_height: 1.14
        align: center
        color: ink
        note_color: ink + 25% paper + 15% frame
      author:
        text: "{author}"
        height: 2.4
        size: 5.5
        min_size: 4
        line_height: 1
        align: end
        color: ink + 30% paper
  type:
    text: "{family} {type} {plays_as}"
    top: 49.4
    width: auto
    height: 4.8
    padding: [0.3, 3.4]
    shape: banner
    fill: edge
    stroke: trim
    stroke_width: 0.22
    size: 6.8
    weight: bold
    caps: true
    spacing: 8%
    line_height: 1
    align: center
    color: trim
  promo:
    if: tags has promo
    text: PROMO
    right: 3.6
    top: 13.4
    width: 12
    height: 4
    radius: 2
    fill: trim
    size: 6.5
    weight: 800
    line_height: 1
    align: center
    color: edge
  # As the rulebook has it, HP is on the left and DMG on the right.
  health:
    if: hp
    left: 2.4
    top: 39.5
    width: 13
    height: 14.5
    shape: shield
    fill: ["#e5484d", "#8f1620"]
    stroke: trim
    stroke_width: 0.45
    shadow: 0.7
    layers:
      health_value: &value {text: "{hp}", left: 1.4, right: 1.4, top: 1.2, height: 7.6, size: 20, weight: 800, line_height: 1, align: center, color: white}
      health_label: &label {text: HP, top: 8.6, height: 2.6, size: 6, weight: bold, line_height: 1, align: center, color: white}
  damage:
    if: dmg
    right: 1.9
    top: 39.3
    width: 14.6
    height: 14.6
    shape: burst
    fill: ["#ffd966", "#e39a14"]
    stroke: edge
    stroke_width: 0.3
    shadow: 0.7
    layers:
      damage_value: {<<: *value, text: "{dmg}", left: 2.6, right: 2.6, top: 2, color: "#2e1c00"}
      damage_label: {<<: *label, text: DMG, top: 9.1, size: 5.5, color: "#2e1c00"}
