-- Spreads long work over frames.
--
-- At a table the engine runs in one coroutine, which yields whenever it has spent a frame's share.
-- The coroutine holds no game state: the store commits only between steps, so a save made while a
-- step is suspended holds the game as it was before that step, and a load runs the step again.
local work = {}

-- Costs are estimates in Lua instructions; the tests count the real ones.
local FRAME_SHARE = 5800

local worker = nil
local spent = 0

---Never call this from inside `table.sort` or `gsub`, which cannot yield.
---@param cost integer
function work.spend(cost)
  spent = spent + cost
  if spent > FRAME_SHARE and worker then
    coroutine.yield()
  end
end

function work.next_frame()
  coroutine.yield()
end

---Runs `thread` for one frame's share.
---@param thread thread
---@return boolean ok
---@return string|nil error
function work.resume(thread)
  worker = thread
  spent = 0
  local ok, failure = coroutine.resume(thread)
  worker = nil
  return ok, failure
end

return work
