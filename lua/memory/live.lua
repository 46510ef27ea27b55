-- A game in memory that people play: commands with all that came of them, views, and the seated bots.
local engine = require("engine.main")
local games = require("memory.main")
local lists = require("support.lists")
local port = require("memory.port")
local seated = require("bots.seated")
local sight = require("play.sight")

local live = {}

local ZONES, STATUS, COUNTERS = { "zones" }, { "status" }, { "counters" }
local TEAMS = { "teams" }
local SPECTATOR = ""
-- A rule could pause in a loop.
local MOST_PAUSES = 8

---Gives each hidden card its `secret`, from which the caller picks its back. That must go no further.
local function add_secrets(zone)
  local lying, depths = {}, {}
  for _, shown in ipairs(zone.cards) do
    depths[shown.at] = (depths[shown.at] or 0) + 1
    if not shown.id then
      lying[shown.at] = lying[shown.at]
        or zone.under and engine.in_order_attached(port.look(shown.at))
        or port.look(shown.at, #zone.cards)
      local card = lying[shown.at][depths[shown.at]]
      shown.secret = (engine.home(card) or "") .. " " .. engine.card_id(card)
    end
  end
end

local function view_of(viewer, parts, language)
  local view = sight.view(viewer ~= SPECTATOR and viewer or nil, parts, language)
  for _, zone in ipairs(view.zones) do
    add_secrets(zone)
    for _, shown in ipairs(zone.kind == "row" and zone.cards or {}) do
      shown.played_by = shown.id and engine.played_by(shown.handle, shown.at)
    end
  end
  return view
end

---Rules that fail have been reported, and play goes on, so the caller is not to raise their errors.
local function take_errors()
  local errors = lists.flatten({ port.failures, { port.correction } })
  port.failures = {}
  return errors
end

local viewers, viewers_languages, pauses = {}, {}, {}

engine.connect({
  notes_players = true,
  pause = function(seconds)
    if viewers[1] and #pauses < MOST_PAUSES then
      local zones = lists.map(viewers, function(viewer, index)
        return view_of(viewer, ZONES, viewers_languages[index]).zones
      end)
      pauses[#pauses + 1] = { seconds = seconds, zones = zones }
    end
  end,
})

---@param command Command
---@param point integer How many messages the caller has had.
---@param watching string[] Those whose zones are wanted at each pause, with "" for a spectator.
---@param watching_in string[] The language of each.
---@param languages string[] Those that each message is also given in.
---@return table
function live.obey(command, point, watching, watching_in, languages)
  games.current().before = games.copy()
  viewers, viewers_languages, pauses = watching, watching_in, {}
  local round = engine.round()
  local result = engine.obey(command)
  local counters = (round ~= engine.round() or engine.is_over()) and engine.view(nil, COUNTERS).counters or {}
  local said = lists.map(engine.messages(engine.EVERYONE, point), function(each)
    local texts = lists.map(languages, function(language)
      return engine.speaker(language)(each.message)
    end)
    return { text = engine.words(each.message), seat = each.seat, loud = each.loud, texts = texts }
  end)
  return {
    result = result,
    counters = counters,
    said = said,
    pauses = pauses,
    status = sight.status(),
    errors = take_errors(),
  }
end

---Puts the game back as it was before the last command, even if that was stopped midway.
function live.take_back()
  games.restore(games.current().before)
end

local function is_same(one, other)
  if type(one) ~= "table" or type(other) ~= "table" then
    return one == other
  end
  for key, value in pairs(one) do
    if value ~= other[key] and not is_same(value, other[key]) then
      return false
    end
  end
  for key in pairs(other) do
    if one[key] == nil then
      return false
    end
  end
  return true
end

-- By reader: the `number` of the last view, and its `zones` by key.
local last_views = {}

---Most zones stay as they were, and comparing them here is far quicker than handing them to Python.
local function leave_out_known(view, reader, number, known)
  local last, zones = last_views[reader], {}
  local before = last and last.number == known and last.zones or {}
  view.zones = lists.map(view.zones, function(zone)
    zones[zone.key] = zone
    return is_same(zone, before[zone.key]) and zone.key or zone
  end)
  last_views[reader] = { number = number, zones = zones }
end

---@param viewer string A seat, or "" for a spectator.
---@param language string
---@param number integer The caller's own for this view.
---@param known integer That of the last one which it has. A zone that is as it was then is given as its key.
---@return table # With `teams`, `destinations`, where each piece that is on offer may go, and `errors`.
function live.view(viewer, language, number, known)
  local view = view_of(viewer, nil, language)
  leave_out_known(view, viewer .. " " .. language, number, known)
  view.teams, view.destinations = engine.view(nil, TEAMS).teams, {}
  for _, offer in ipairs(view.offers) do
    if offer.piece and not view.destinations[offer.piece] then
      local moves = engine.view(viewer, { "moves", piece = offer.piece }).moves
      view.destinations[offer.piece] = lists.map(moves.spaces, function(each)
        return each.space
      end)
    end
  end
  view.errors = take_errors()
  return view
end

---@return table|nil # The `seat` of a bot that is awaited, how many `seconds` it waits, and `undone`.
function live.bot_turn()
  local turn = engine.view(nil, STATUS).stage == "playing" and engine.bot_turn()
  return turn and { seat = turn.seat, seconds = seated.pause(turn), undone = turn.undone } or nil
end

---@param draw fun(): number
---@return Command|nil # What that bot would do.
function live.bot_move(draw)
  local turn = engine.bot_turn()
  local offer, typed = seated.choose(turn, draw)
  take_errors()
  return offer and engine.command_for(turn.seat, offer, typed)
end

return live
