-- The one coroutine in which the engine runs. It exists only while there is work: nothing polls.
local engine = require("engine.main")
local work = require("support.work")

local worker = {}

local jobs, first, last = {}, 1, 0
local thread, resuming, stopped = nil, false, false

---Runs when the jobs are done, and again if more came meanwhile.
---@type fun()
worker.finish = function() end

-- What a job returns if it needs no finishing.
worker.UNCHANGED = "unchanged"

local function work_through()
  repeat
    local changed = false
    while first <= last do
      local job = jobs[first]
      jobs[first] = nil
      first = first + 1
      changed = job() ~= worker.UNCHANGED or changed
    end
    if changed then
      worker.finish()
    end
  until first > last
end

---`coroutine.resume` gives an error without its line in TTS, and `pcall` with it.
local function reporting(body)
  return coroutine.create(function()
    local ok, failure = pcall(body)
    if not ok then
      engine.report(failure)
    end
  end)
end

local function frame()
  if stopped then
    return
  elseif resuming then
    -- Some of TTS's errors escape `pcall`, and end the callback that they happen in.
    resuming = false
    thread = reporting(function()
      engine.recover()
      worker.finish()
      work_through()
    end)
  end
  if coroutine.status(thread) == "dead" then
    thread = first <= last and reporting(work_through) or nil
  end
  if thread then
    Wait.frames(frame, 1)
    resuming = true
    local ok, failure = work.resume(thread)
    resuming = false
    if not ok then
      engine.report(failure)
    end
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
  if not thread then
    thread = reporting(work_through)
    Wait.frames(frame, 1)
  end
end

---@return boolean
function worker.busy()
  return thread ~= nil and not stopped
end

---Does no more work, whatever is queued now or later.
function worker.stop()
  stopped = true
end

return worker
