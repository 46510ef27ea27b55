-- Decks and bags: taking, dealing, collapsing, putting in and merging.
local errors = require("errors")
local hands = require("hands")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local scripts = require("scripts")
local shapes = require("shapes")
local stacks = require("stacks")
local world = require("world")
local zones = require("zones")

local containers = {}

-- How near their centres must be for two piles to become one.
local MERGE_DISTANCE = 0.9

--- A deck grows and shrinks from its base.
function containers.resize(o)
  local bottom = shapes.bottom(o)
  shapes.measure(o)
  o.pos = { x = o.pos.x, y = bottom + shapes.lift(o), z = o.pos.z }
  zones.touch(o)
end

local function sheet_key(card)
  return string.format("%d", math.floor((card.CardID or 0) / 100))
end

--- A card's data as it is outside its deck, where the deck's sheet outranks its own.
local function loose(container, entry)
  local key = container.type == "Deck" and sheet_key(entry)
  local sheet = key and container.data.CustomDeck and container.data.CustomDeck[key]
  if sheet then
    entry = world.copy(entry)
    entry.CustomDeck = { [key] = sheet }
  end
  return entry
end

--- Give a deck a card's sheet, under another number if that one stands for other images.
local function adopt(deck, card)
  local key, sheets = sheet_key(card), deck.data.CustomDeck or {}
  local sheet = card.CustomDeck and card.CustomDeck[key]
  if not sheet then
    return card
  end
  local number = tonumber(key)
  while sheets[key] and (sheets[key].FaceURL ~= sheet.FaceURL or sheets[key].BackURL ~= sheet.BackURL) do
    number = number + 1
    key, card = string.format("%d", number), world.copy(card)
    card.CardID, card.CustomDeck = number * 100 + card.CardID % 100, { [key] = sheet }
  end
  if not sheets[key] then
    deck.data.CustomDeck = world.copy(sheets)
    deck.data.CustomDeck[key] = sheet
  end
  return card
end

--- Entries as a script is given them.
function containers.describe(contents)
  local list, unpack = {}, table.unpack
  for i = 1, #contents do
    local entry = contents[i]
    list[i] = {
      index = i - 1,
      guid = entry.GUID or "",
      name = entry.Nickname ~= "" and entry.Nickname or entry.Name,
      nickname = entry.Nickname or "",
      description = entry.Description or "",
      gm_notes = entry.GMNotes or "",
      memo = entry.Memo,
      tags = entry.Tags and { unpack(entry.Tags) } or {},
      lua_script = entry.LuaScript or "",
      lua_script_state = entry.LuaScriptState or "",
    }
  end
  return list
end

--- The entry that leaves next: a deck's physical top or bottom, or what a bag's order says.
function containers.next_index(o, from_bottom)
  local count = #o.contents
  if o.type == "Deck" then
    return shapes.face_down(o) ~= (from_bottom == true) and 1 or count
  end
  local order = o.data.Bag and o.data.Bag.Order or 0
  if order == 2 and count > 0 then
    return world.draw(world.streams.dice, count)
  end
  return (order == 1) ~= (from_bottom == true) and 1 or count
end

--- Replace a deck by its last card.
function containers.collapse(deck)
  local last = table.remove(deck.contents)
  if last then
    local at = { pos = deck.pos, rot = deck.rot, scale = deck.scale }
    deck.remainder = objects.spawn(loose(deck, last), at)
    scripts.emit("onObjectLeaveContainer", deck.ref, deck.remainder.ref)
  end
  objects.destroy(deck)
end

--- What `reset` brings back.
local function remember_cards(o)
  o.first_cards = o.first_cards or o.type == "Deck" and world.copy(o.contents) or nil
end

--- Take out an entry, which appears on top of the container unless `at.pos` says otherwise.
function containers.take(o, index, at, done)
  if not objects.present(o) then
    errors.escape(
      "this " .. string.lower(o.type) .. " is gone: a deck ends with its last but one card; use remainder"
    )
  end
  local entry = o.contents[index]
  if not entry then
    return nil
  elseif o.type ~= "Infinite" then
    remember_cards(o)
    table.remove(o.contents, index)
    containers.resize(o)
  end
  at.pos = at.pos or { x = o.pos.x, y = shapes.top(o) + 0.2, z = o.pos.z }
  at.rot, at.scale = at.rot or o.rot, o.type == "Deck" and o.scale or nil
  local taken = objects.spawn(loose(o, entry), at, done)
  if o.type == "Deck" and #o.contents < 2 then
    containers.collapse(o)
  end
  scripts.emit("onObjectLeaveContainer", o.ref, taken.ref)
  return taken
end

local function send_to_hand(o, zone)
  motion.halt(o)
  objects.let_go(o)
  motion.glide(o, hands.centre(zone), { hand = zone })
  motion.spin(o, { x = 0, y = zone.rot.y + 180, z = 0 })
end

--- Deal one object to a hand zone, and return what is left to deal from.
function containers.deal(o, zone, from_bottom)
  if not (o.contents or stacks.is_stack(o)) then
    send_to_hand(o, zone)
    return nil
  end
  local taken = o.contents and containers.take(o, containers.next_index(o, from_bottom), {})
    or not o.contents and stacks.take(o, {})
  if taken and not taken.doomed then
    send_to_hand(taken, zone)
  end
  return taken and (o.remainder or o)
end

--- The `Type` of a card's sheet, or of a deck's first card's.
local function shape(o)
  local card = o.contents and o.contents[1] and loose(o, o.contents[1]) or o.data
  local sheet = card.CustomDeck and card.CustomDeck[sheet_key(card)]
  return sheet and sheet.Type or 0
end

function containers.may_enter(container, o)
  if container.is_cards and (shape(container) ~= shape(o) or people.is_searching(container)) then
    return false
  end
  return scripts.tell(world.global, "tryObjectEnterContainer", container.ref, o.ref) ~= false
    and scripts.tell(container, "tryObjectEnter", o.ref) ~= false
    and objects.present(container)
    and objects.present(o)
end

--- Copy an object into a container. `where` is "top", "bottom" or an entry's number.
local function insert(container, o, where)
  scripts.store(o)
  o.entered = true
  local contents = container.contents
  if container.type == "Deck" then
    local first = type(where) == "number" and math.max(1, math.min(where, #contents + 1))
      or (where == "top") == shapes.face_down(container) and 1
      or #contents + 1
    for i, entry in ipairs(o.contents or { objects.data(o) }) do
      table.insert(contents, first + i - 1, adopt(container, loose(o, entry)))
    end
    containers.resize(container)
  elseif container.type == "Bag" or not contents[1] then
    local at = type(where) == "number" and math.max(1, math.min(where, #contents + 1)) or #contents + 1
    table.insert(contents, at, objects.data(o))
  end
end

local function swallow(container, o, where)
  insert(container, o, where)
  scripts.emit("onObjectEnterContainer", container.ref, o.ref)
  objects.destroy(o)
end

--- Make a new deck of a card and whatever joins it.
local function stack(card, o, where)
  local data = { Name = "Deck", GUID = objects.new_guid(), HideWhenFaceDown = true, Hands = false }
  data.SidewaysCard, data.ColorDiffuse = card.data.SidewaysCard, card.data.ColorDiffuse
  local base = { x = card.pos.x, y = shapes.bottom(card), z = card.pos.z }
  local deck = objects.spawn(data, { pos = base, rot = card.rot, scale = card.scale })
  insert(deck, card, "top")
  insert(deck, o, where)
  for _, member in ipairs({ card, o }) do
    scripts.emit("onObjectEnterContainer", deck.ref, member.ref)
    objects.destroy(member)
  end
  return deck
end

--- Join two piles at once, and return the one that results.
function containers.merge(pile, o, where)
  if pile.type == "Card" and o.type == "Card" then
    return stack(pile, o, where)
  elseif o.type == "Deck" and (pile.type == "Card" or world.jitter(0, 1) == 1) then
    o.pos, o.rot = { x = pile.pos.x, y = shapes.bottom(pile) + o.hy, z = pile.pos.z }, pile.rot
    motion.halt(o)
    swallow(o, pile, where == "top" and "bottom" or "top")
    motion.wake(o)
    return o
  end
  swallow(pile, o, where)
  return pile
end

--- What putObject does to a deck or a bag. The contents may change a few frames late, though always
--- in the order of the calls, and the loose object lingers after that.
function containers.put(container, o, where)
  objects.let_go(o)
  hands.release(o)
  motion.halt(o)
  motion.vacate(o)
  o.entering = true
  local function enter()
    if o.doomed then
      return
    elseif not objects.present(container) then
      o.entering = false
      return motion.wake(o) -- A stray.
    end
    insert(container, o, where)
    scripts.emit("onObjectEnterContainer", container.ref, o.ref)
    world.after(world.jitter(1, 10), function()
      objects.destroy(o)
    end)
  end
  local delay = world.strict and world.jitter(0, 1) * world.jitter(1, 4) or 0
  local queued = container.puts_waiting or 0
  if delay == 0 and queued == 0 then
    return enter()
  end
  container.last_put = math.max(container.last_put or 0, world.frame + math.max(1, delay))
  container.puts_waiting = queued + 1
  world.after(container.last_put - world.frame, function()
    container.puts_waiting = container.puts_waiting - 1
    enter()
  end)
end

--- The highest pile or bag that an object has come down on.
function containers.beneath(o)
  local best = nil
  for _, other in ipairs(world.objects) do
    if (other.is_cards or other.contents) and other ~= o and other.support ~= o and motion.solid(other) then
      local near = other.is_cards and shapes.distance(o.pos, other.pos) < MERGE_DISTANCE * o.scale.x
        or not other.is_cards and shapes.covers(other, o.pos)
      local touching = shapes.bottom(o) < shapes.top(other) + 0.3
        and shapes.top(o) > shapes.bottom(other) - 0.3
      if near and touching and (not best or shapes.top(other) > shapes.top(best)) then
        best = other
      end
    end
  end
  return best
end

function motion.absorb(o, in_passing)
  local target = containers.beneath(o)
  if not target or o.data.Locked or o.is_spread and target.is_spread then
    return false
  elseif not target.is_cards then
    if
      in_passing
      or target.type == "Infinite" and target.contents[1]
      or not containers.may_enter(target, o)
    then
      return false
    end
    swallow(target, o, "top")
    return true
  end
  local alike = o.is_cards and not target.data.Locked and shapes.face_down(o) == shapes.face_down(target)
  if not alike or not containers.may_enter(target, o) then
    return false
  end
  containers.merge(target, o, "top")
  return true
end

--- Gather the cards among some objects into one pile, where the first lies.
function containers.group(list)
  local pile = nil
  for _, o in ipairs(list) do
    if o.is_cards and o ~= pile and objects.present(o) and not o.data.Locked and not o.entering then
      pile = pile and containers.may_enter(pile, o) and containers.merge(pile, o, "top") or pile or o
    end
  end
  return pile and pile.type == "Deck" and pile or nil
end

--- Lift `count` cards, two or more, off the top of a deck as a new deck at `position`.
function containers.lift(deck, count, position)
  remember_cards(deck)
  local data = objects.data(deck)
  local first = shapes.face_down(deck) and 1 or #deck.contents - count + 1
  data.GUID, data.DeckIDs, data.ContainedObjects = objects.new_guid(), nil, {}
  for i = 1, count do
    data.ContainedObjects[i] = table.remove(deck.contents, first)
  end
  containers.resize(deck)
  return objects.spawn(data, { pos = position })
end

return containers
