-- The state that all parts of the simulator share: the clock, the random streams and the table.
-- Lua's `pairs` order changes between runs, so whatever has an effect is kept in lists.
local world = {
  frame = 0,
  fps = 60,
  strict = true,
  hotseat = false,
  dead_is_nil = false,
  facts = nil, -- members.json
  streams = nil, -- shuffle, timing, dice, random, guid
  chat = {},
  errors = {},
  outbox = nil, -- What is waiting to go to an external editor, if there is one.
  web = nil, -- What answers scripts' web requests, if anything.
  clipboard = nil, -- What a script has copied.
  last_id = 0,
}

--- Forget everything that a load forgets.
---@param save table
function world.reset(save)
  world.save = world.copy(save)
  world.objects, world.by_guid, world.by_id = {}, {}, {}
  world.scripts, world.menu, world.hotkeys = {}, {}, {}
  world.menu_functions = {}
  world.agenda, world.pending = {}, 0
end

--- A whole number from 1 to n.
function world.draw(stream, n)
  stream.s = stream.s * 48271 % 2147483647
  return stream.s % n + 1
end

--- How long TTS takes over something, or which way an unverified fact falls this time.
function world.jitter(low, high)
  return low - 1 + world.draw(world.streams.timing, high - low + 1)
end

function world.shuffle(list, stream)
  for i = #list, 2, -1 do
    local j = world.draw(stream, i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

--- The first whole number of frames that lasts `seconds`; at least one.
function world.frames(seconds)
  return math.max(1, math.ceil(seconds * world.fps - 1e-6))
end

--- Have the simulator itself do something later. A load cancels it.
function world.after(frames, action)
  local due = world.frame + frames
  local list = world.agenda[due] or {}
  list[#list + 1] = action
  world.agenda[due], world.pending = list, world.pending + 1
end

--- Send a message of the External Editor API, if an editor is listening.
function world.tell_editor(id, message)
  if world.outbox then
    message.messageID, world.outbox[#world.outbox + 1] = id, message
  end
end

function world.copy(source)
  local result = {}
  for key, value in next, source do
    result[key] = value
  end
  return result
end

function world.deep_copy(value)
  if type(value) ~= "table" then
    return value
  end
  local result = {}
  for key, item in next, value do
    result[key] = world.deep_copy(item)
  end
  return result
end

function world.index_of(list, item)
  for i = 1, #list do
    if list[i] == item then
      return i
    end
  end
  return nil
end

function world.remove(list, item)
  local index = world.index_of(list, item)
  return index and table.remove(list, index)
end

function world.map(list, change)
  local result = {}
  for i = 1, #list do
    result[#result + 1] = change(list[i], i)
  end
  return result
end

--- The words of a text, as a list.
function world.words(text, pattern)
  local result = {}
  for word in string.gmatch(text or "", pattern or "%S+") do
    result[#result + 1] = word
  end
  return result
end

function world.set(list)
  local result = {}
  for _, item in ipairs(list) do
    result[item] = true
  end
  return result
end

return world
