-- `Wait`, `Timer` and `Time`. A script's `Wait` and `Timer` know that script's `owner`.
local args = require("api.args")
local errors = require("errors")
local refs = require("refs")
local scripts = require("scripts")
local waits = require("waits")
local world = require("world")

local Wait = refs.class("Wait")

--- Whether a wait outlasts its object is unverified, and some mods' set-up buttons count on it.
local function timer(script, action, frames, times)
  return waits.timer(script.owner, action, frames, times, not world.strict and times > 0)
end

function Wait.methods.frames(script, action, frames)
  frames = math.max(1, math.floor(errors.expect(frames or 1, "number", "the number of frames")))
  return timer(script, errors.expect(action, "function", "what Wait.frames runs"), frames, 1)
end

function Wait.methods.time(script, action, seconds, times)
  local frames = world.frames(errors.expect(seconds, "number", "the number of seconds"))
  times = errors.expect(times or 1, "number", "the number of repetitions")
  return timer(
    script,
    errors.expect(action, "function", "what Wait.time runs"),
    frames,
    times == 0 and 1 or times
  )
end

function Wait.methods.condition(script, action, test, timeout, on_timeout)
  return waits.poll({
    owner = script.owner,
    action = errors.expect(action, "function", "what Wait.condition runs"),
    test = errors.expect(test, "function", "what Wait.condition tests"),
    deadline = timeout and world.frame + world.frames(errors.expect(timeout, "number", "the timeout")),
    on_timeout = on_timeout,
  })
end

function Wait.methods.stop(_, id)
  return waits.stop(errors.expect(id, "number", "the id for Wait.stop"))
end

function Wait.methods.stopAll(script)
  waits.stop_all(script.owner)
end

local Timer = refs.class("Timer")

function Timer.methods.create(script, params)
  local timers, times = world.global.timers, params.repetitions or 1
  local target = params.function_owner and args.owner(params.function_owner) or script.owner
  local name = errors.expect(params.identifier, "string", "the timer's identifier")
  if timers[name] then
    errors.fail('there is already a timer "' .. name .. '"')
  end
  timers[name] = waits.timer(target, function()
    times = times - 1
    timers[name] = times ~= 0 and timers[name] or nil
    scripts.call_named(target, params.function_name, params.parameters)
  end, world.frames(params.delay or 0), times == 0 and -1 or times)
  return true
end

function Timer.methods.destroy(_, name)
  local id = world.global.timers[name]
  world.global.timers[name] = nil
  return waits.stop(id)
end

local Time = refs.class("Time")

function Time.get.time()
  return world.frame / world.fps
end

function Time.get.delta_time()
  return 1 / world.fps
end

function Time.get.fixed_delta_time()
  return 1 / 90
end

return { Wait = Wait, Timer = Timer, Time = refs.new(Time) }
