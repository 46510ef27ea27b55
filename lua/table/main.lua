-- TTS's events. Each only notes what happened; the worker deals with it on a later frame.
local bots = require("table.bots")
local browsing = require("table.browsing")
local cameras = require("table.cameras")
local chat = require("table.chat")
local claims = require("table.claims")
local clicks = require("table.clicks")
local controls = require("table.controls.main")
local dice = require("table.dice")
local engine = require("engine.main")
local fans = require("table.fans")
local fields = require("table.fields")
local flights = require("table.flights")
local gestures = require("table.gestures")
local hints = require("table.hints")
local landings = require("table.landings")
local lists = require("support.lists")
local live = require("table.live")
local marks = require("table.marks")
local menus = require("table.menus")
local objects = require("table.objects")
local overlay = require("table.overlay.main")
local packs = require("table.packs")
local panel = require("table.panel")
local pieces = require("table.pieces")
local piles = require("table.piles")
local places = require("table.places")
local port = require("table.port")
local saves = require("table.saves")
local settling = require("table.settling")
local strays = require("table.strays")
local turns = require("table.turns")
local views = require("table.views")
local whereabouts = require("table.whereabouts")
local work = require("support.work")
local worker = require("table.worker")

engine.connect(port)

local running = false
local ticker = nil
local cards_changed = false

---Until time is up, only the clock needs drawing again.
local function tick()
  local seconds = not engine.obey({ name = "tick" }) and engine.view(nil, { "status" }).seconds
  if not seconds then
    return nil
  end
  panel.draw_clock(seconds)
  overlay.draw()
  return worker.UNCHANGED
end

local function keep_time(seconds)
  if seconds and not ticker then
    ticker = Wait.time(function()
      worker.add(tick)
    end, 1, -1)
  elseif ticker and not seconds then
    Wait.stop(ticker)
    ticker = nil
  end
end

---A card that was lifted with its host is judged after that, which takes it along.
local function was_let_go(claim)
  return claim.to and not (engine.host_of(claim.card) and claims.of(engine.host_of(claim.card)))
end

local function look_again()
  cards_changed = true
  worker.add()
end

local function draw_when_landed(object)
  settling.watch(object, look_again)
end

function worker.finish()
  bots.give_way()
  local claim = lists.find(claims.list(), was_let_go)
  while claim do
    fans.disturb(claim.card)
    gestures.judge(claim)
    cards_changed = true
    claim = lists.find(claims.list(), was_let_go)
  end
  pieces.judge(gestures.obey)
  whereabouts.catch_up()
  local has_changed = cards_changed
  if cards_changed then
    cards_changed = false
    engine.obey({ name = "look_again" })
  end
  hints.draw()
  local boards = engine.view(nil, { "boards" })
  pieces.draw(boards)
  dice.draw(boards)
  local shown = views.all()
  objects.wait(function()
    return not UI.loading
  end, 60)
  panel.draw(shown)
  bots.draw(shown)
  bots.plan()
  shown.cards = views.cards()
  fans.draw(shown.cards, draw_when_landed)
  marks.draw(shown)
  fields.draw(shown)
  turns.show(shown)
  cameras.draw(shown)
  keep_time(shown.seconds)
  gestures.are_judged = shown.stage == "playing" and shown.mode ~= "off"
  controls.draw(shown)
  overlay.draw()
  if has_changed then
    strays.look(gestures.are_judged)
  end
end

function worker.linger()
  if landings.check() then
    look_again()
  end
  if not flights.any() then
    piles.leave_to_players()
  end
  return flights.any()
end

-- Every object enters its zones just after a load, when the whole table is looked at anyway.
local resumed = false

local function on_change(object)
  whereabouts.change(object)
  if resumed and not piles.is_handled(object) then
    settling.watch(object, look_again)
  end
end

local function on_contents_change(holder, object)
  whereabouts.change(holder)
  on_change(object)
end

local function resume()
  -- Neither the physics nor the zones need be ready when onLoad runs.
  objects.wait_until_still(lists.filter(getObjects(), objects.is_cards))
  work.next_frame()
  resumed = true
  landings.check()
  overlay.resume()
  engine.resume()
end

---@param state string
function onLoad(state)
  live.load()
  places.load()
  fields.load()
  local held, complaint = saves.read(state)
  if complaint then
    chat.failed(complaint)
  end
  running = held ~= nil
  if running then
    for _, object in ipairs(getObjects()) do
      if object.type == "Card" then
        objects.identify(object)
      end
      packs.notice(object)
      controls.notice(object)
      strays.notice(object, true)
    end
    claims.load(held)
    cards_changed = true
    worker.add(resume)
  end
end

onSave = saves.write

function live.stop()
  running, resumed = false, false
  worker.stop()
  keep_time(nil)
  bots.stop()
  overlay.stop()
  marks.clear()
end

function ttsExportClick(player, _, id)
  if running then
    clicks.click(player, id)
  end
end

function ttsExportType(player, typed, id)
  if running then
    clicks.type(player, typed, id)
  end
end

function ttsExportIgnore() end

local function show_moves()
  hints.draw()
  return worker.UNCHANGED
end

function onObjectPickUp(colour, object)
  if running then
    piles.leave_to_players()
    claims.lift(colour, object, flights.catch(object))
    whereabouts.change(object)
    if hints.lift(object) then
      worker.add(show_moves)
    end
  end
end

function onObjectDrop(colour, object)
  if running then
    pieces.drop(colour, object)
    claims.drop(object)
    on_change(object) -- A move within a zone raises no other event.
    worker.add()
  end
end

local MOST_PROTECTED_AT_ONCE = 10

function onPlayerAction(player, action, targets)
  piles.leave_to_players()
  if running and action == Player.Action.Delete then
    for _, object in ipairs(lists.slice(targets, 1, MOST_PROTECTED_AT_ONCE)) do
      local reason = object.type == "Card" and engine.protection(objects.identify(object))
        or objects.is_endless_bag(object) and engine.message("table.keep_the_bag")
      if reason then
        chat.say(reason, player.color)
        return false
      end
    end
  end
  return true
end

function onObjectSpawn(object)
  packs.notice(object)
  controls.notice(object)
  strays.notice(object)
  on_change(object)
end

function onObjectDestroy(object)
  whereabouts.destroy(object)
  on_change(object)
end

onObjectEnterZone = on_contents_change
onObjectLeaveZone = on_contents_change
onObjectEnterContainer = on_contents_change
onObjectLeaveContainer = on_contents_change
onObjectRandomize = on_change

function onObjectRotate(object, _spin, flip, colour, _old_spin, old_flip)
  on_change(object)
  if running and flip ~= old_flip then
    gestures.flip(object, colour)
  end
end

function onObjectNumberTyped(object, colour, number)
  return running and gestures.number_typed(object, colour, number)
end

function tryObjectEnterContainer(container, object)
  local allowed = not running or gestures.may_merge(container, object)
  if running and allowed then
    controls.strip(container)
    controls.strip(object)
  end
  return allowed
end

onObjectSearchStart = browsing.start

function onObjectSearchEnd(object, colour)
  browsing.stop(object, colour)
  whereabouts.change(object)
end

local function people_changed()
  if running then
    bots.seats_changed()
    worker.add()
    Wait.time(function()
      worker.add(panel.renew_visibility)
      worker.add(controls.renew)
    end, 1)
  end
end
onPlayerConnect = people_changed
onPlayerDisconnect = people_changed

function onPlayerChangeColor(colour)
  people_changed()
  browsing.stop(nil, colour)
  if running then
    -- TTS moves the camera itself as someone sits down, so ours comes after that.
    Wait.time(function()
      cameras.aim(colour)
    end, 0.5)
  end
end

function onPlayerTurn()
  local seat = running and turns.ended()
  local offer = seat and menus.of[seat].ending
  if offer then
    clicks.give({ name = "offer", by = seat, seat = seat, key = offer.key })
  elseif seat then
    worker.add()
  end
end
