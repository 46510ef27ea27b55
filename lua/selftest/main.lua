-- The self-test: tries in real TTS what the headless table assumes, and prints what differs.
-- luacheck: globals startSelfTest
local bench = require("bench")

local PATIENCE = 20 -- Seconds for one probe.

local probes = {}
for _, module in ipairs({ "scripting", "piles", "moves" }) do
  for _, probe in ipairs(require(module)) do
    probes[#probes + 1] = { what = probe[1], expected = probe[2], try = probe[3] }
  end
end

local tally = nil

local function label(text)
  self.editButton({ index = 0, label = text })
end

local function judge(probe, seen)
  if seen == nil then
    tally.skipped = tally.skipped + 1
    printToAll("Not tried at this table: " .. probe.what)
    return
  end
  log(probe.what .. ": " .. seen)
  for _, expected in ipairs(probe.expected) do
    if seen == expected then
      tally.same = tally.same + 1
      return
    end
  end
  tally.different = tally.different + 1
  local expected = table.concat(probe.expected, '" or "')
  printToAll("DIFFERS: " .. probe.what .. ': expected "' .. expected .. '", saw "' .. seen .. '"', "Orange")
end

local function finish()
  local summary = "Self-test finished: %d as expected, %d different, %d not tried."
  local colour = tally.different == 0 and "Green" or "Orange"
  broadcastToAll(string.format(summary, tally.same, tally.different, tally.skipped), colour)
  tally = nil
  label("Run self-test")
end

local function run(number)
  local probe = probes[number]
  if not probe then
    return finish()
  end
  label(number .. " of " .. #probes)
  local thread, deadline = coroutine.create(probe.try), Time.time + PATIENCE
  local inside, over = false, false

  local function conclude(seen)
    over, bench.on_enter, bench.on_turn = true, nil, nil
    Wait.frames(function()
      run(number + 1)
    end, 10)
    judge(probe, seen)
    bench.clear()
  end

  -- The next frame is booked first, since some errors pass through pcall and end this function.
  local function tick()
    if over then
      return
    end
    Wait.frames(tick, 1)
    if inside or Time.time > deadline then
      conclude(inside and "an error that pcall cannot catch" or "no answer in time")
      return
    end
    inside = true
    local ok, result = coroutine.resume(thread)
    inside = false
    if not ok then
      conclude("the error " .. tostring(result))
    elseif coroutine.status(thread) == "dead" then
      conclude(result)
    end
  end
  tick()
end

function startSelfTest(_, colour)
  if tally then
    return
  elseif not Player[colour].admin then
    broadcastToColor("Only the host can start the self-test.", colour)
  elseif bench.obstacle() then
    bench.obstacle().highlightOn("Orange", 5)
    broadcastToColor("The self-test needs room. Move it to a clear part of the table.", colour)
  else
    tally = { same = 0, different = 0, skipped = 0 }
    broadcastToAll("Self-test started. Please leave the table alone for about three minutes.")
    run(1)
  end
end

function onObjectEnterZone(zone, object)
  if bench.on_enter then
    bench.on_enter(zone, object)
  end
end

function onPlayerTurn()
  if bench.on_turn then
    bench.on_turn()
  end
end

function onDestroy()
  bench.clear()
end

function onLoad()
  self.createButton({
    click_function = "startSelfTest",
    function_owner = self,
    label = "Run self-test",
    position = { 0, 0.6, 0 },
    scale = { 0.25, 1, 0.5 },
    width = 1700,
    height = 600,
    font_size = 220,
  })
  -- A save made during a run holds test cards.
  Wait.frames(bench.clear, 10)
end
