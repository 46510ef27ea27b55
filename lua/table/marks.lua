-- Shows on each card in a row what the engine knows of it: its counters and notes, and how it lies.
local chat = require("table.chat")
local engine = require("engine.main")
local fans = require("table.fans")
local flights = require("table.flights")
local lists = require("support.lists")
local objects = require("table.objects")
local piles = require("table.piles")
local places = require("table.places")
local text = require("support.text")
local work = require("support.work")

local marks = {}

-- What each card was last given. Buttons are lost on a load, and so is this.
local applied = {}

local WHITE, YELLOW, BLACK = { 1, 1, 1 }, { 1, 0.92, 0.45 }, { 0, 0, 0 }
local EDGE, EDGE_SIZE, SHORT_LABEL = -1.45, 80, 9
-- A button with a size would stop the card being dragged, so a label has an outline and no background.
local LAYERS = { { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 }, { 0, 0, is_ink = true } }

---The label lies over the art, under the name. It reads upright on a card that is upside down or face down.
---On a card that lies under another, it is one line along the top edge, since only that shows.
local function label(object, shown, words, lines)
  object.clearButtons()
  -- A word or two can be read from afar, and a long note shrinks to stay on its card.
  local largest = #words <= SHORT_LABEL and 210 or 130
  local size = shown.host_at and EDGE_SIZE or math.max(math.min(largest, 960 / lines), 60)
  local inverted, outline = math.abs(shown.turn - 180) < 45, size / 7000
  local z = (shown.host_at and EDGE or (40 + size * lines) / 1000 - 1.05) * (inverted and -1 or 1)
  for _, layer in ipairs(words ~= "" and LAYERS or {}) do
    local y = (layer.is_ink and 0.305 or 0.3) * (shown.up and 1 or -1)
    object.createButton({
      click_function = "ttsExportIgnore",
      label = words,
      position = { layer[1] * outline, y, z + layer[2] * outline },
      rotation = { 0, inverted and 180 or 0, shown.up and 0 or 180 },
      width = 0,
      height = 0,
      font_size = size,
      font_color = layer.is_ink and (shown.only_note and YELLOW or WHITE) or BLACK,
    })
  end
end

-- From a card's middle to the outside of its highlight, and half of a plate's depth.
local PLATE_START, PLATE_HALF = 1.66, 0.2
local ROOMY_PLATE, PLATE_LETTERS = 1.65, 11

---The plate stays upright above the slot, clear of the card and those under it, however the card is turned.
---It is larger where the slot has room for a turned card, and for cards under it.
local function plate(object, shown, words)
  if words ~= "" then
    local box = places.box(shown.at)
    local size = box.fan and box.width >= box.depth and ROOMY_PLATE or 1
    local angle, distance = math.rad(shown.turn), PLATE_START + PLATE_HALF * size + shown.fan
    object.createButton({
      click_function = "ttsExportIgnore",
      label = words,
      -- A button's x is mirrored.
      position = { -distance * math.sin(angle), 0.3, -distance * math.cos(angle) },
      rotation = { 0, -shown.turn, 0 },
      width = math.floor(1050 * size),
      height = math.floor(200 * size),
      font_size = math.floor(165 * math.max(size * math.min(PLATE_LETTERS / #words, 1), 1)),
      color = { 0.55, 0.1, 0.12 },
      font_color = WHITE,
    })
  end
end

---Only a change is applied, so that the script never fights a player who turns a card by hand.
local function pose(object, shown, last, rotation)
  -- A card is sent upright, even to the slot that it came from.
  if last.at ~= shown.at or last.flights ~= shown.flights then
    last = { turn = 0, up = rotation[3] == 0 }
  end
  if (shown.turn ~= last.turn or shown.up ~= last.up) and not object.held_by_color then
    local down = object.is_face_down
    if shown.up ~= last.up or flights.of(object) then
      down = not shown.up
    end
    object.setRotationSmooth({ 0, rotation[2] + shown.turn, down and 180 or 0 }, false, true)
  end
end

---A card's two faces are TTS states, and changing state replaces the object.
---@return Object|nil
local function show_side(object, shown, last)
  if shown.reverse == nil then
    shown.reverse = last.reverse or false -- A hidden card stays as it is until it is seen.
  end
  local side = shown.reverse and 2 or 1
  if shown.reverse == (last.reverse or false) or object.getStateId() == side or object.held_by_color then
    return object
  end
  flights.wait(object)
  if not objects.alive(object) then
    return nil
  end
  flights.catch(object)
  local other = object.setState(side)
  piles.arrive(other)
  return objects.ready(other) and objects.identify(other) and other or nil
end

-- Only roughly: Lua counts bytes, and MoonSharp counts characters.
local LINE_LENGTH = 16

local function wrapped(note)
  local length = 0
  return table.concat(lists.map(text.split(note, " "), function(word, index)
    local breaks = index > 1 and length + #word > LINE_LENGTH
    length = (breaks and 0 or length) + #word + 1
    return (breaks and "\n" or index > 1 and " " or "") .. word
  end))
end

---Gives a card's view the words of its `label` and its `plate`.
local function add_words(shown, is_name_covered)
  local numbers = lists.map(lists.flatten({ shown.stats or {}, shown.counters }), function(counter)
    return engine.words(
      engine.message("table.card_counter", { counter = counter.label, value = counter.value })
    )
  end)
  local lines = lists.flatten({ numbers, lists.map(shown.captions, engine.words) })
  shown.only_note = lines[1] == nil
  lines[#lines + 1] = (shown.note or "") ~= "" and wrapped(shown.note) or nil
  shown.label = table.concat(lines, "\n")
  shown.plate = table.concat(lists.map(shown.plates, engine.words), " ")
  if shown.host_at then
    local name = { is_name_covered and shown.name and engine.words(shown.name, "card") or nil }
    local all = lists.flatten({ name, text.split(shown.label, "\n"), { shown.plate } })
    shown.only_note = shown.only_note and not name[1]
    shown.label, shown.plate = table.concat(lists.without(all, { "" }), ", "), ""
  end
end

marks.add_words = add_words

local function draw_card(shown, last)
  local is_covered, fan = shown.host_at ~= nil and fans.covers_name(shown.card), fans.reach(shown.card)
  local flown = flights.count[shown.card]
  if shown == last then
    local is_same = is_covered == shown.is_covered and fan == shown.fan and flown == shown.flights
    if is_same and objects.alive(shown.object) then
      return shown
    end
    last = lists.copy(last)
  end
  work.spend(520)
  add_words(shown, is_covered)
  shown.is_covered, shown.fan, shown.object, shown.tooltip = is_covered, fan, nil, nil
  shown.flights = flown
  -- These can take a frame, in which the card can go, so they come before it is looked up.
  local words, lines = chat.without_bbcode(shown.label), #text.split(shown.label, "\n")
  local above, rotation =
    chat.without_bbcode(shown.plate),
    places.rotation(shown.host_at or shown.at, engine.spot(shown.at).rule.face)
  local object = objects.loose(shown.card)
  last = last and last.object == object and last or {}
  object = object and show_side(object, shown, last)
  if not objects.alive(object) then
    return nil
  elseif last.object ~= object or last.in_shop ~= shown.in_shop then
    last = {}
  end
  if
    shown.label ~= last.label
    or shown.plate ~= last.plate
    or shown.up ~= last.up
    or shown.turn ~= last.turn
    or shown.fan ~= last.fan
    or shown.at ~= last.at
  then
    label(object, shown, words, lines)
    plate(object, shown, above)
  end
  pose(object, shown, last, rotation)
  shown.object = object
  return shown
end

local function unmark(last)
  if objects.alive(last.object) then
    last.object.clearButtons()
  end
end

---Takes off every label, as a load would.
function marks.clear()
  for _, last in pairs(applied) do
    unmark(last)
  end
  applied = {}
end

---@param view table
function marks.draw(view)
  local now = {}
  for _, shown in ipairs(view.cards) do
    work.spend(80)
    now[shown.card] = draw_card(shown, applied[shown.card])
  end
  for card, last in pairs(applied) do
    work.spend(now[card] and 15 or 60)
    if not now[card] then
      unmark(last)
    end
  end
  applied = now
end

return marks
