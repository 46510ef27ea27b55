-- What the probes work with: test cards on a clear patch of the table, and ways to let time pass.
local bench = {}

local PICTURE = require("picture")
local MARK = "tts-export self-test"
local REACH = 7

local made, undo = {}, {}

--- One of three places in a row, beside the self-test's own object and towards the middle.
---@param column -1|0|1
---@param height number? above the object
function bench.spot(column, height)
  local at = self.getPosition()
  return { x = at.x + 4 * column, y = at.y + (height or 1), z = at.z + (at.z > 0 and -5 or 5) }
end

--- Something of the players' that test cards could land on or merge with.
function bench.obstacle()
  local middle = bench.spot(0)
  for _, object in ipairs(getAllObjects()) do
    local at = object.getPosition()
    local near = math.abs(at.x - middle.x) < REACH and math.abs(at.z - middle.z) < REACH / 2
    local matters = not object.getLock() or object.type == "Card" or object.type == "Deck"
    if object ~= self and near and matters then
      return object
    end
  end
  return nil
end

function bench.frames(count)
  for _ = 1, count do
    coroutine.yield()
  end
end

function bench.seconds(count)
  local stop = Time.time + count
  while Time.time < stop do
    coroutine.yield()
  end
end

function bench.gone(object)
  return object == nil or object.isDestroyed()
end

--- Wait until an object has landed, and has had time to merge.
function bench.rest(object)
  bench.frames(3)
  while not bench.gone(object) and (object.spawning or object.isSmoothMoving() or not object.resting) do
    coroutine.yield()
  end
  bench.seconds(0.7)
  return object
end

function bench.data(name, keys)
  local data = keys or {}
  data.Name, data.Memo, data.Transform = name, MARK, { scaleX = 1, scaleY = 1, scaleZ = 1 }
  return data
end

--- Start an object on its way to a spot. It lies face down unless `face_up`.
function bench.spawn(data, column, face_up)
  local rotation = { 0, 180, face_up and 0 or 180 }
  local object = spawnObjectData({ data = data, position = bench.spot(column), rotation = rotation })
  made[#made + 1] = object
  return object
end

function bench.card_data(name)
  return bench.data("Card", { CardID = 1, Nickname = name, Hands = true })
end

function bench.card(name, column, face_up)
  return bench.rest(bench.spawn(bench.card_data(name), column, face_up))
end

--- A deck with one card for each letter of `names`.
function bench.deck(names, column, face_up, keys)
  local data = bench.data("Deck", keys)
  data.DeckIDs, data.ContainedObjects = {}, {}
  for i = 1, #names do
    data.DeckIDs[i], data.ContainedObjects[i] = 1, bench.card_data(names:sub(i, i))
  end
  return bench.rest(bench.spawn(data, column, face_up))
end

--- A face-down card of one of TTS's shapes, with the picture of the tile that comes with the self-test.
function bench.shaped_card(shape, column)
  local sheet = { FaceURL = PICTURE, BackURL = PICTURE, NumWidth = 1, NumHeight = 1, Type = shape }
  local data = bench.data("CardCustom", { CardID = (shape + 1) * 100, CustomDeck = { [shape + 1] = sheet } })
  return bench.rest(bench.spawn(data, column))
end

--- The first of the table's seats that has someone in it, or that has not.
function bench.seat(seated)
  for _, colour in ipairs(Player.getAvailableColors()) do
    if Player[colour].seated == seated then
      return colour
    end
  end
  return nil
end

function bench.zone(column, tags)
  local zone = bench.spawn(bench.data("ScriptingTrigger", { Locked = true, Tags = tags }), column, true)
  bench.frames(5)
  zone.setScale({ 1.5, 6, 1.5 })
  bench.frames(5)
  return zone
end

--- The names in a container, in order.
function bench.names(container)
  local names = ""
  for _, entry in ipairs(container.getObjects()) do
    names = names .. entry.name
  end
  return names
end

local function is_ours(object)
  if object.type ~= "Deck" then
    return object.memo == MARK
  end
  for _, entry in ipairs(object.getObjects()) do
    if entry.memo ~= MARK then
      return false
    end
  end
  return true
end

--- The test cards and decks among some objects, or on the whole table.
function bench.piles(objects)
  local piles = {}
  for _, object in ipairs(objects or getAllObjects()) do
    if not bench.gone(object) and (object.type == "Card" or object.type == "Deck") and is_ours(object) then
      piles[#piles + 1] = object
    end
  end
  return piles
end

--- Have something put back after the probe, however that ends.
function bench.afterwards(action)
  undo[#undo + 1] = action
end

function bench.clear()
  local actions, lists = undo, { made, bench.piles() }
  made, undo = {}, {}
  for _, list in ipairs(lists) do
    for _, object in ipairs(list) do
      if not bench.gone(object) then
        object.destruct()
      end
    end
  end
  for _, action in ipairs(actions) do
    action()
  end
end

return bench
