-- The life of an object: made from saved data, spawned, written back to data, destroyed.
-- Nested data is never changed in place, so that saves and clones can share it.
local errors = require("errors")
local hands = require("hands")
local motion = require("motion")
local refs = require("refs")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")
local zones = require("zones")

-- Global is an object too, but has no body.
local objects = { class = refs.class("Object"), global_class = refs.class("Object", "LuaGlobalScript") }

local TYPES = {
  CardCustom = "Card",
  DeckCustom = "Deck",
  Custom_Model = "Generic",
  Custom_Assetbundle = "Generic",
  Custom_PDF = "Generic",
  Custom_Dice = "Dice",
  Custom_Tile = "Tile",
  Custom_Token = "Tile",
  Custom_Board = "Board",
  Figurine_Custom = "Figurine",
  Custom_Model_Bag = "Bag",
  Custom_Assetbundle_Bag = "Bag",
  Custom_Model_Infinite_Bag = "Infinite",
  Custom_Assetbundle_Infinite_Bag = "Infinite",
  Custom_Tile_Stack = "Tile",
  Custom_Token_Stack = "Tile",
  ChipStack = "Chip",
  CheckerStack = "Checker",
  ["3DText"] = "3D Text",
}
-- By the `TypeIndex` of a custom model or asset bundle.
local MODEL_TYPES = { "Figurine", "Dice", "Coin", "Board", "Chip", "Bag", "Infinite" }
for kind, names in next, world.facts.types do
  for _, name in ipairs(world.words(names, "[^|]+")) do
    TYPES[name] = kind
  end
end
local ZONES = world.set({ "Scripting", "Hand", "FogOfWar", "Fog", "Layout", "Randomize" })
local CONTAINERS = world.set({ "Deck", "Bag", "Infinite" })

local dying

function objects.reset()
  dying, world.hand_zones = {}, {}
end

function objects.busy()
  return dying[1] ~= nil
end

function objects.new_guid()
  local guid
  repeat
    guid = string.format("%06x", world.draw(world.streams.guid, 0x1000000) - 1)
  until not world.by_guid[guid]
  return guid
end

local function register(o)
  local holder = world.by_guid[o.guid]
  if o.guid == "" or holder and holder ~= o and not holder.doomed then
    o.guid = objects.new_guid()
  end
  world.by_guid[o.guid] = o
end

local function contents_of(data, kind)
  local contents = world.copy(data.ContainedObjects or {})
  for i, id in ipairs(kind == "Deck" and data.DeckIDs or {}) do
    -- Old decks list no cards, and the deck's number for a card outranks the card's own.
    if not contents[i] or contents[i].CardID ~= id then
      contents[i] = world.copy(contents[i] or { Name = "Card", GUID = "" })
      contents[i].CardID = id
    end
  end
  return contents
end

local function axes(transform, prefix)
  return {
    x = transform[prefix .. "X"] or 0,
    y = transform[prefix .. "Y"] or 0,
    z = transform[prefix .. "Z"] or 0,
  }
end

--- The position, rotation and scale in saved data.
function objects.pose(data)
  local transform = data.Transform or { scaleX = 1, scaleY = 1, scaleZ = 1 }
  return axes(transform, "pos"), axes(transform, "rot"), axes(transform, "scale")
end

--- A position, rotation and scale as a save holds them.
function objects.transform(pos, rot, scale)
  -- stylua: ignore
  return {
    posX = pos.x, posY = pos.y, posZ = pos.z,
    rotX = rot.x, rotY = rot.y, rotZ = rot.z,
    scaleX = scale.x, scaleY = scale.y, scaleZ = scale.z,
  }
end

--- TTS's own spelling of an object's `Name`.
---@param name string
function objects.spelling(name)
  for known in next, TYPES do
    if string.lower(known) == string.lower(name) then
      return known
    end
  end
  return name
end

local function type_of(data)
  local model = data.CustomMesh or data.CustomAssetbundle
  return model and MODEL_TYPES[model.TypeIndex] or TYPES[data.Name] or "Generic"
end

--- Follow a change in the type of a custom model.
function objects.retype(o)
  o.type = type_of(o.data)
  o.contents = CONTAINERS[o.type] and (o.contents or {}) or nil
end

--- An object that is not on the table. `at` may override `pos`, `rot` and `scale`.
function objects.new(data, at)
  local kind, pos, rot, scale = type_of(data), objects.pose(data)
  world.last_id = world.last_id + 1
  rot = at.rot or rot
  local o = {
    id = world.last_id,
    guid = data.GUID or "",
    type = kind,
    data = world.copy(data),
    contents = CONTAINERS[kind] and contents_of(data, kind) or nil,
    is_zone = ZONES[kind],
    is_cards = kind == "Card" or kind == "Deck",
    pos = world.copy(at.pos or pos),
    rot = { x = rot.x % 360, y = rot.y % 360, z = rot.z % 360 },
    scale = at.scale or scale,
    zones = {},
    buttons = {},
    inputs = {},
    menu = {},
    resting = true,
    frozen_until = 0,
    since = world.frame,
  }
  if o.data.Hands == nil then
    o.data.Hands = kind == "Card"
  end
  o.ref = refs.new(objects.class, o)
  shapes.measure(o)
  return o
end

--- Put an object on the table, at once and in silence.
function objects.add(data, at)
  local o = objects.new(data, at)
  world.objects[#world.objects + 1], world.by_id[o.id] = o, o
  if o.type == "Hand" then
    o.held, world.hand_zones[#world.hand_zones + 1] = {}, o
  end
  if not (at.keeps_clash and world.by_guid[o.guid]) then
    register(o)
  end
  zones.touch(o)
  return o
end

--- Add an object as TTS does in play: it is `spawning` for a few frames, then `done` is called.
function objects.spawn(data, at, done)
  at.keeps_clash = true
  -- Whether an object that was destroyed in this frame has freed its GUID is unverified.
  local dying_twin = world.strict and at.is_new and world.by_guid[data.GUID or ""]
  local renamed = dying_twin and dying_twin.doomed and world.jitter(0, 1) == 1
  local o = objects.add(data, at)
  o.spawning, o.resting = true, false
  o.loading_custom = at.is_new and (data.CustomImage or data.CustomDeck or data.CustomMesh) ~= nil
  motion.wake(o)
  world.after(world.strict and world.jitter(1, 3) or 1, function()
    o.spawning, o.frozen_until = false, world.frame + 1
    if not o.doomed then
      o.guid = renamed and objects.new_guid() or o.guid
      register(o)
      world.tell_editor(7, { guid = o.guid })
      scripts.start(o)
      scripts.load(o)
      scripts.emit("onObjectSpawn", o.ref)
    end
    if done then
      done(o)
    end
  end)
  if o.loading_custom then
    world.after(world.jitter(5, 30), function()
      o.loading_custom = false
    end)
  end
  return o
end

--- An object as a save holds it.
function objects.data(o)
  local data = world.copy(o.data)
  data.GUID, data.Transform = o.guid, objects.transform(o.pos, o.rot, o.scale)
  if o.contents then
    data.ContainedObjects = (o.contents[1] or o.data.ContainedObjects) and world.copy(o.contents) or nil
  end
  if o.type == "Deck" then
    data.DeckIDs = {}
    for i, card in ipairs(o.contents) do
      data.DeckIDs[i] = card.CardID or 0
    end
  end
  return data
end

--- What a clipboard holds of some objects.
function objects.copy(list)
  return world.map(list, function(o)
    scripts.store(o)
    return objects.data(o)
  end)
end

--- The first goes to `position`, and the rest keep their places around it.
function objects.paste(clipboard, position)
  local first = objects.pose(clipboard[1] or {})
  return world.map(clipboard, function(data)
    local pos = objects.pose(data)
    for axis, value in next, pos do
      pos[axis] = position[axis] + (value - first[axis])
    end
    return objects.spawn(data, { pos = pos })
  end)
end

--- Whether an object counts: it is not on its way out, nor the after-image of a card in a deck.
function objects.present(o)
  return not (o.doomed or o.entered)
end

function objects.let_go(o)
  if o.holder then
    world.remove(o.holder.holding, o)
    o.holder = nil
  end
end

--- The reference stays valid until the end of the frame.
function objects.destroy(o)
  if o.doomed then
    return
  end
  o.doomed, dying[#dying + 1] = true, o
  scripts.emit("onObjectDestroy", o.ref)
  scripts.tell(o, "onDestroy")
  objects.let_go(o)
  hands.release(o)
  motion.vacate(o)
end

function objects.end_frame()
  while dying[1] do
    local o = table.remove(dying, 1)
    zones.forget(o)
    scripts.stop(o)
    world.remove(world.objects, o)
    if o.held then
      world.remove(world.hand_zones, o)
      for _, card in ipairs(o.held) do
        card.hand = nil
        motion.wake(card)
      end
    end
    if world.by_guid[o.guid] == o then
      world.by_guid[o.guid] = nil
    end
    -- A script may keep the reference for ever, so let go of what is large.
    o.dead, o.contents, o.env, world.by_id[o.id] = true, nil, nil, nil
  end
end

--- Put other data in an object's place, as a reload or a change of state does.
function objects.replace(o, data, done)
  if not objects.present(o) then
    errors.fail("this object has already been destroyed, or has entered a container")
  end
  local hand = o.hand
  objects.destroy(o)
  local new = objects.spawn(data, { pos = o.pos, rot = o.rot, scale = o.scale }, done)
  if hand then
    hands.hold(hand, new)
  end
  return new
end

return objects
