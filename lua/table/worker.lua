-- The one coroutine in which the engine runs. It is resumed only while there is work: nothing polls.
local engine = require("engine.main")
local whereabouts = require("table.whereabouts")
local work = require("support.work")

local worker = {}

local jobs, first, last = {}, 1, 0
local thread, busy, resuming, stopped = nil, false, false, false

---Runs when the jobs are done, and again if more came meanwhile.
---@type fun()
worker.finish = function() end

---Runs every few frames after that, until it returns false or a job comes.
---@type fun(): boolean
worker.linger = function()
  return false
end

-- What a job returns if it needs no finishing.
worker.UNCHANGED = "unchanged"

local FRAMES_BETWEEN_LOOKS = 6
-- For how many frames the coroutine need not be resumed, unless a job comes.
local idle_frames = 0

local function work_through()
  local changed = false
  whereabouts.expire()
  while first <= last do
    local job = jobs[first]
    jobs[first] = nil
    first = first + 1
    changed = job() ~= worker.UNCHANGED or changed
  end
  if changed then
    worker.finish()
  end
end

local function linger()
  while first > last do
    idle_frames = FRAMES_BETWEEN_LOOKS - 1
    work.next_frame()
    local has_job = idle_frames > 0
    idle_frames = 0
    if has_job or not worker.linger() then
      return
    end
  end
end

---`coroutine.resume` gives an error without its line in TTS, and `pcall` with it.
local function reporting(body)
  local ok, failure = pcall(body)
  if not ok then
    engine.report(failure)
  end
end

---MoonSharp gives each coroutine megabytes of stack, so this one is kept from click to click.
local function serve()
  while true do
    reporting(work_through)
    reporting(linger)
    busy = first <= last
    if not busy then
      work.next_frame()
    end
  end
end

local function recover()
  reporting(function()
    engine.recover()
    worker.finish()
  end)
  serve()
end

local function frame()
  if stopped then
    return
  end
  -- Some of TTS's errors escape `pcall`, and end the callback that they happen in.
  if resuming or not thread then
    thread = coroutine.create(resuming and recover or serve)
  end
  local next_frame = Wait.frames(frame, 1)
  whereabouts.tick()
  if idle_frames > 0 and first > last then
    idle_frames = idle_frames - 1
    return
  end
  resuming = true
  local ok, failure = work.resume(thread)
  resuming = false
  if not ok then
    thread = nil
    engine.report(failure)
  end
  if not busy then
    Wait.stop(next_frame)
  end
end

local function look_again()
  return nil
end

---Queues a job, which runs on a later frame. With none, just has the table looked at again.
---@param job fun()|nil
function worker.add(job)
  if job or jobs[last] ~= look_again then
    last = last + 1
    jobs[last] = job and function()
      local outcome = job()
      return outcome
    end or look_again
  end
  if not busy then
    busy = true
    Wait.frames(frame, 1)
  end
end

---@return boolean
function worker.busy()
  return busy and not stopped
end

---Does no more work, whatever is queued now or later.
function worker.stop()
  stopped = true
end

return worker
