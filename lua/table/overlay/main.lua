-- The host's switch for the stream's overlay. While it is off, nothing here does any work.
local answers = require("table.answers")
local chat = require("table.chat")
local engine = require("engine.main")
local feed = require("overlay.feed")
local host = require("table.overlay.host")
local layout = require("data.layout")
local objects = require("table.objects")
local screen = require("table.screen")
local sender = require("table.overlay.sender")
local text = require("support.text")
local worker = require("table.worker")

local overlay = {}

local USUAL_PORT, LAST_PORT = 8050, 65535
-- The pointer is polled: a handler for TTS's event would run for every player, even with the overlay off.
local SECONDS_BETWEEN_LOOKS = 0.25

---What a save keeps. It is nil while the overlay is off.
---@type {port: integer, host: integer|nil}|nil
overlay.setting = nil

local timer, last_port, is_due = nil, USUAL_PORT, false
-- What the pointer was over at the last look, and what it has rested on for two.
local passed, rested = nil, nil

local function origin(pointed)
  return { game = text.split(layout.memo_prefix, ":")[3], source = "table", pointed = pointed }
end

local function draw_button()
  local label, look, help = engine.message("overlay.off"), layout.look.quiet, engine.message("overlay.help")
  if timer and sender.outcome == "taken" then
    label, look, help = engine.message("overlay.on"), layout.look.green, engine.message("overlay.on_help")
  elseif timer then
    local code = sender.outcome == "refused" and "overlay.refused" or "overlay.unanswered"
    label, look = engine.message("overlay.waiting"), layout.look.brown
    help = engine.message(code, { port = last_port })
  end
  screen.button("Host_overlay", label, look, help)
end

---Sends the game as it now stands. Call it from the worker.
function overlay.draw()
  if timer then
    draw_button()
    sender.send(answers.recalling(feed.write, origin(rested and host.top_card(rested))))
  end
end

local function catch_up()
  is_due = false
  objects.wait(function()
    return not UI.loading
  end, 60)
  draw_button()
  overlay.draw()
  return worker.UNCHANGED
end

local function catch_up_soon()
  if not is_due then
    is_due = true
    worker.add(catch_up)
  end
end
sender.on_change = catch_up_soon

local function look()
  local object = host.hovered()
  local resting = object == passed and object or nil
  -- In TTS an object that has gone is equal to nil.
  local has_changed = resting ~= rested or rested and not resting
  passed, rested = object, resting
  if has_changed then
    catch_up_soon()
  end
  sender.keep_trying()
end

---Leaves the setting as it is, for a script that takes over.
function overlay.stop()
  if timer then
    Wait.stop(timer)
    timer, passed, rested = nil, nil, nil
    feed.follow(false)
    sender.send(nil)
  end
end

local function start(port)
  overlay.stop()
  overlay.setting, last_port = { port = port, host = host.mark() }, port
  timer = Wait.time(look, SECONDS_BETWEEN_LOOKS, -1)
  feed.follow(true)
  sender.open(port)
end

---After a load it goes on only for the host who switched it on.
function overlay.resume()
  local saved = overlay.setting
  if saved and saved.host and saved.host == host.mark() then
    start(saved.port)
  else
    overlay.setting = nil
  end
end

local function switch(port)
  worker.add(function()
    if port then
      start(port)
    else
      overlay.stop()
      overlay.setting = nil
      sender.send(sender.outcome == "taken" and feed.ending(origin(nil)) or nil)
    end
    return (catch_up())
  end)
end

---A promoted player has the host's tools, but it is not their computer.
---@param player Player
function overlay.click(player)
  local colour = player.color
  if not player.host then
    chat.say(engine.message("refusal.host_only"), colour)
  elseif timer then
    switch(nil)
  else
    player.showInputDialog(
      engine.words(engine.message("overlay.ask")),
      text.number(last_port),
      function(typed)
        local port = text.whole_number(typed)
        if port and port >= 1 and port <= LAST_PORT then
          switch(port)
        else
          chat.say(engine.message("overlay.not_a_port", { port = USUAL_PORT }), colour)
        end
      end
    )
  end
end

return overlay
