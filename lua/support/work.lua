-- Spreads long work over frames.
--
-- At a table the engine runs in one coroutine, which yields whenever it has spent a frame's share.
-- The coroutine holds no game state: the store commits only between steps, so a save made while a
-- step is suspended holds the game as it was before that step, and a load runs the step again.
local work = {}

-- Costs are estimates in Lua instructions; the tests count the real ones.
local FRAME_SHARE = 7500

---Whether this is the coroutine, and it may wait.
work.is_working = false

---What is left of this frame's share. Code that must not wait can take its cost off this.
work.left = 0

function work.pause()
  if work.is_working then
    coroutine.yield()
  else
    work.left = FRAME_SHARE
  end
end

---Each amount that can be left, under itself. In MoonSharp, looking a number up costs less than comparing it.
work.AMOUNTS = {}
for amount = 0, FRAME_SHARE do
  work.AMOUNTS[amount] = amount
end

---Never call this from inside `table.sort` or `gsub`, which cannot yield. A call is dear in MoonSharp, so one
---that is on a line of its own is made only if the share has run out: see tts_export/script/lean_lua.py.
---@param cost integer
---@return integer # What is left.
function work.spend(cost)
  work.left = work.left - cost
  if work.left < 0 then
    work.pause()
  end
  return work.left
end

---Calls `call` without waiting. TTS asks some things in the middle of the script's own call to it, and
---MoonSharp cannot yield from there.
---@generic T
---@param call fun(first: any, second: any): T
---@param first any
---@param second any
---@return T
function work.at_once(call, first, second)
  local was_working, left = work.is_working, work.left
  work.is_working, work.left = false, FRAME_SHARE
  local ok, result = pcall(call, first, second)
  work.is_working, work.left = was_working, left - (FRAME_SHARE - work.left)
  if not ok then
    error(result, 0)
  end
  return result
end

function work.next_frame()
  coroutine.yield()
end

---Runs `thread` for one frame's share.
---@param thread thread
---@return boolean ok
---@return string|nil error
function work.resume(thread)
  work.is_working, work.left = true, FRAME_SHARE
  local ok, failure = coroutine.resume(thread)
  work.is_working = false
  return ok, failure
end

return work
