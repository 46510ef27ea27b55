-- Gives up a game of bots that may have run away; see tts_export/play/bot_engine.py. It is loaded first into
-- that Lua state. Unlike check/budget.lua it blames no line, and so costs next to nothing.

-- It looks after each collection. Only a game's own Lua can loop without making garbage, so with that it also
-- looks at regular intervals.
local has_own_lua = ...

-- Between two looks: the turns of the busiest loop on LuaJIT, and otherwise instructions.
local TURNS, INSTRUCTIONS = 4000, 100000
-- For one command. They are well below the budget's, which has the last word when the game is played again.
local MOST_LOOKS, MOST_SECONDS, MOST_MEGABYTES = 100, 0.5, 50

-- A collection goes through all that the script holds, so there is this much garbage between two.
local GARBAGE_KILOBYTES = 64 * 1024

-- check/confine.lua takes these globals away.
local sethook, newproxy, jit = debug.sethook, newproxy, jit

local looks, started, most_kilobytes, is_lost = 0, nil, math.huge, false

local function give_up()
  is_lost = true
  sethook(give_up, "", 1)
  error("given up", 0)
end

local function has_run_away()
  looks, started = looks + 1, started or os.clock()
  return looks > MOST_LOOKS or os.clock() - started > MOST_SECONDS
end

local function after_collection()
  local function look_at_memory()
    local kilobytes = collectgarbage("count")
    most_kilobytes = math.min(most_kilobytes, kilobytes + MOST_MEGABYTES * 1024)
    collectgarbage("setpause", 100 + 100 * GARBAGE_KILOBYTES / kilobytes)
    if has_run_away() or kilobytes > most_kilobytes then
      is_lost = true
      sethook(give_up, "", 1)
    end
    after_collection()
  end
  if newproxy then
    getmetatable(newproxy(true)).__gc = look_at_memory
  else
    setmetatable({}, { __gc = look_at_memory })
  end
end

local function look()
  if is_lost or has_run_away() then
    give_up()
  end
end

---A hook slows LuaJIT at every instruction. But it counts the turns of each loop and the calls of each
---function anyway, to find what to compile, so this looks whenever it starts on something. Nothing is ever
---compiled: a game's Lua makes closures, which can't be, and trying costs more than the rest gains.
local function look_in_place_of_compiling()
  local function look_once()
    sethook()
    look()
    -- What has failed to compile too often would no longer be counted.
    jit.flush()
    jit.on()
  end
  jit.opt.start("hotloop=" .. TURNS)
  jit.attach(function(event)
    if event ~= "flush" then
      jit.off()
      sethook(look_once, "", 1)
    end
  end, "trace")
end

if has_own_lua and jit and jit.status() then
  jit.off(true, true)
  look_in_place_of_compiling()
elseif has_own_lua then
  sethook(look, "", INSTRUCTIONS)
end

if jit then
  if not has_own_lua then
    -- Rules branch too much for long traces, which take more time to compile than they save.
    jit.opt.start("maxtrace=20000", "maxrecord=800", "hotexit=30", "maxmcode=65536", "sizemcode=64")
  end
  -- Each collection is then done at once, before a text can double again.
  collectgarbage("setstepmul", 0)
  table.unpack, table.new = unpack, require("table.new")
  function table.pack(...)
    return { n = select("#", ...), ... }
  end
end
after_collection()

-- To be called as each command begins, and around each call from Python.
return function()
  looks, started = 0, nil
end
