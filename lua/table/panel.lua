-- Fills in the panel, whose elements the build lays out: see tts_export/tts/panel.py.
local chat = require("table.chat")
local engine = require("engine.main")
local layout = require("data.layout")
local lists = require("support.lists")
local screen = require("table.screen")
local text = require("support.text")

local panel = {}

local LOOK = layout.look
local HOST = "Host"

---For each seat's menu, and the host's stand-in one: its page, its seat, and the offer behind each button.
---@type table<string, {page: integer, seat: string|nil, offers: table, typed: string|nil}>
panel.menus = {}
panel.standing_in = false
panel.confirming = false

local function button(id, words, look, tooltip)
  -- A new text can reset a button's text colour, so the two are set together.
  screen.set(
    id,
    { active = true, text = words, colors = look.colors, textColor = look.text, tooltip = tooltip or "" }
  )
end

local function offer_button(menu, id, offer, look)
  menu.offers[id] = offer
  if offer then
    local tooltip = offer.refusal and engine.words(offer.refusal) or offer.text
    button(id, engine.words(offer.label), offer.refusal and LOOK.refused or look, tooltip)
  else
    screen.set(id, { active = false, text = "", tooltip = "" })
  end
end

local function draw_menu(name, seat, view)
  local shown = seat and view.seats[seat]
  local menu = panel.menus[name] or { page = 1, offers = {} }
  panel.menus[name] = menu
  menu.seat = seat
  menu.awaited = shown and lists.index(view.awaited, seat) ~= nil
  screen.show(name .. "_menu", shown)
  if not shown then
    return
  end
  local last = lists.find(shown.offers, function(offer)
    return offer.action == "end"
  end)
  local listed = lists.without(shown.offers, { last })
  local stamp = shown.stamp
  local pages = math.max(math.ceil(#listed / layout.buttons), 1)
  menu.page = stamp == menu.stamp and (menu.page - 1) % pages + 1 or 1
  if stamp ~= menu.stamp and menu.typed then
    menu.typed = nil
    screen.forget(name .. "_input")
  end
  menu.stamp = stamp
  screen.set(name .. "_title", { text = (name == HOST and seat .. ": " or "") .. engine.words(shown.title) })
  for index = 1, layout.buttons do
    local offer = listed[(menu.page - 1) * layout.buttons + index]
    offer_button(menu, name .. "_offer_" .. text.number(index), offer, LOOK.legal)
  end
  offer_button(menu, name .. "_end", last, LOOK.ending)
  screen.show(name .. "_pages", pages > 1)
  screen.set(name .. "_page", { text = text.number(menu.page) .. " / " .. text.number(pages) })
  screen.set(name .. "_input", { active = (listed[#listed] or {}).typed ~= nil, text = "" })
  local own = view.undo and view.undo.by == seat
  button(
    name .. "_undo",
    "Undo",
    own and LOOK.quiet or LOOK.refused,
    own and "Undo: " .. view.undo.label or ""
  )
end

local function draw_counters(view)
  screen.show("counters", view.counters[1])
  for _, seat in ipairs(layout.seats) do
    if layout.player_counters then
      screen.show(seat .. "_counters", lists.index(view.players, seat))
    end
  end
  for _, counter in ipairs(view.counters) do
    local owner = counter.seat or "Game"
    screen.show(owner .. "_counter_" .. counter.name, counter.value)
    screen.show("Game_heading_" .. counter.name, counter.value)
    button(owner .. "_value_" .. counter.name, text.number(counter.value or 0), LOOK.value)
  end
end

local function draw_lobby(view)
  screen.show("lobby", view.stage == "lobby")
  for _, option in ipairs(view.options) do
    screen.set("Game_option_" .. option.name, { text = engine.words(option.value) })
  end
end

local function draw_host_tools(view, absent)
  button(
    "Host_mode",
    "Rules: " .. view.mode,
    LOOK.quiet,
    "strict refuses a broken rule, warn logs it, off ignores it"
  )
  button(
    "Host_new",
    panel.confirming and "Really?" or "New game",
    panel.confirming and LOOK.ending or LOOK.quiet
  )
  button("Host_back", "Undo", LOOK.quiet, view.undo and "Undo " .. view.undo.by .. "'s " .. view.undo.label)
  if view.refused then
    button("Host_allow", "Allow " .. view.refused, LOOK.quiet)
  else
    screen.show("Host_allow", false)
  end
  if absent then
    button("Host_stand", (panel.standing_in and "Stop playing for " or "Play for ") .. absent, LOOK.quiet)
  else
    screen.show("Host_stand", false)
  end
end

local function clock(seconds)
  return text.number(math.floor(seconds / 60)) .. ":" .. string.format("%02d", seconds % 60)
end

local drawn = nil

---@param seconds integer|nil
function panel.draw_clock(seconds)
  drawn.seconds = seconds
  screen.set("detail", { text = engine.words(drawn.detail) .. (seconds and " - " .. clock(seconds) or "") })
end

---@param view table
function panel.draw(view)
  drawn = view
  local absent = lists.find(view.awaited, function(seat)
    return not Player[seat].seated
  end)
  if not panel.standing_in then
    chat.stand_in = nil
  end
  for _, label in ipairs(layout.labels) do
    screen.set(label[1], { text = label[2], tooltip = label[3] })
  end
  local sole = not view.awaited[2] and not view.anonymous and view.awaited[1]
  screen.set("headline", { text = engine.words(view.headline) })
  screen.set("stripe", { color = LOOK.seats[sole or ""] or LOOK.accent })
  panel.draw_clock(view.seconds)
  screen.show("log_box", view.log[1])
  screen.set(
    "log",
    { text = table.concat(lists.slice(view.log, math.max(#view.log - layout.log_lines + 1, 1)), "\n") }
  )
  draw_lobby(view)
  draw_counters(view)
  draw_host_tools(view, absent)
  -- The awaited seats go first: their players are the ones looking.
  for _, seat in ipairs(lists.distinct(lists.flatten({ view.awaited, layout.seats }))) do
    draw_menu(seat, seat, view)
  end
  draw_menu(HOST, panel.standing_in and absent or nil, view)
end

function panel.draw_again()
  if drawn then
    panel.draw(drawn)
  end
end

---Who sees an element can go stale when people change seats; setting it again mends that.
function panel.renew_visibility()
  for _, seat in ipairs(layout.seats) do
    UI.setAttribute(seat .. "_private", "visibility", seat)
  end
  UI.setAttribute("Host_private", "visibility", "Admin")
  UI.setAttribute("host_tools", "visibility", "Admin")
end

return panel
