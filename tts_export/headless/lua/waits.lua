-- What scripts have asked to have run later: timers, conditions and coroutines.
local scripts = require("scripts")
local world = require("world")

local waits = {}

local by_id, due, polled, last_id

function waits.reset()
  by_id, due, polled, last_id = {}, {}, {}, 0
end

local function schedule(wait, frames)
  wait.due = world.frame + frames
  local list = due[wait.due] or {}
  list[#list + 1], due[wait.due] = wait, list
end

local function add(wait)
  last_id = last_id + 1
  wait.id, by_id[last_id] = last_id, wait
  return last_id
end

--- Run `action` after `frames`, `times` times; a negative count means for ever.
---@param outlives_owner boolean?
function waits.timer(owner, action, frames, times, outlives_owner)
  local wait =
    { owner = owner, action = action, frames = frames, times = times, outlives_owner = outlives_owner }
  schedule(wait, frames)
  return add(wait)
end

--- Run `wait.test` in each frame from the next; then `action`, or `on_timeout` at the `deadline`.
function waits.poll(wait)
  wait.from, polled[#polled + 1] = world.frame + 1, wait
  return add(wait)
end

function waits.stop(id)
  local found = by_id[id] ~= nil
  if found then
    by_id[id] = nil
  end
  return found
end

function waits.stop_all(owner)
  for id, wait in next, by_id do
    if wait.owner == owner and not wait.is_coroutine then
      by_id[id] = nil
    end
  end
end

--- A wait dies with the object whose script made it.
local function alive(wait)
  if wait.owner.dead and not wait.outlives_owner then
    by_id[wait.id] = nil
  end
  return by_id[wait.id] ~= nil
end

local function check(wait)
  local errors_before = #world.errors
  local met = scripts.run(wait.test)
  local action = met and wait.action or not met and wait.on_timeout
  if met or #world.errors > errors_before or world.frame >= (wait.deadline or math.huge) then
    by_id[wait.id] = nil
    if action and #world.errors == errors_before then
      scripts.run(action)
    end
  end
end

function waits.step()
  local list = due[world.frame]
  if list then
    due[world.frame] = nil
    for _, wait in ipairs(list) do
      if alive(wait) then
        wait.times = wait.times - 1
        if wait.times == 0 then
          by_id[wait.id] = nil
        else
          schedule(wait, wait.frames)
        end
        scripts.run(wait.action)
      end
    end
  end
  if polled[1] then
    list, polled = polled, {}
    for _, wait in ipairs(list) do
      if alive(wait) and world.frame >= wait.from then
        check(wait)
      end
      polled[#polled + 1] = by_id[wait.id]
    end
  end
end

--- Whether anything waits at all or, given `frames`, will end within so many.
function waits.any(frames)
  for _, wait in next, by_id do
    if alive(wait) and (not frames or wait.test or wait.times > 0 and wait.due - world.frame < frames) then
      return true
    end
  end
  return false
end

return waits
