-- Turns clicks and typing into commands. An element's id is its owner, what it does, and any detail:
-- "Red_offer_3", "Blue_more_coins", "Host_skip".
local bots = require("table.bots")
local chat = require("table.chat")
local engine = require("engine.main")
local layout = require("data.layout")
local lists = require("support.lists")
local menus = require("table.menus")
local overlay = require("table.overlay.main")
local panel = require("table.panel")
local pictures = require("table.pictures")
local text = require("support.text")
local worker = require("table.worker")

local clicks = {}

-- By the time of a double click's second half, its button may stand for something else.
local DOUBLE_CLICK_SECONDS = 0.4
local LONGEST_WAIT_SECONDS = 10
local REPEATABLE = { more = true, less = true, next = true, previous = true, up = true, down = true }
local NEEDS_SEATS = { start = true, allow = true, bot = true }

local last_click, pending = {}, {}

---@param command Command
function clicks.give(command)
  -- However slow the second click, it must not repeat an offer that has yet to run.
  local name = command.key and command.seat .. command.key or command
  if not pending[name] or Time.time - pending[name] > LONGEST_WAIT_SECONDS then
    pending[name] = Time.time
    worker.add(function()
      if NEEDS_SEATS[command.name] then
        bots.seats_changed()
        command.seats = layout.seats
        command.seated = lists.filter(layout.seats, function(seat)
          return Player[seat].seated
        end)
      end
      engine.obey(command)
      pending[name] = nil
    end)
  end
end

---The seat that a person acts for: the host may be standing in for an empty one.
---@param colour string
---@return string
function clicks.seat_of(colour)
  local own_move = (menus.of[colour] or {}).awaited
  return chat.stand_in == colour and not own_move and (menus.of.Host or {}).seat or colour
end

---@param colour string
---@return true|nil
function clicks.is_admin(colour)
  return colour ~= "Grey" and Player[colour].admin or nil
end

---Each handler fills in `command`, or returns without naming one.
local handlers = {}

-- What each person last pasted, so that they can mend a list that was refused.
local drafts = {}

local function ask_for_list(command, offer, player)
  local person = (player.steam_id or "") .. command.seat .. offer.key
  local words = engine.words(engine.message("table.paste_list"))
  player.showMemoDialog(words, drafts[person] or engine.words(offer.draft), function(typed, colour)
    drafts[person] = typed
    if colour and colour ~= command.by then
      -- They have changed seats, and the old one may be someone else's by now.
      chat.say(engine.message("refusal.gone"), colour)
    else
      clicks.give(lists.with(command, { name = "offer", key = offer.key, typed = typed }))
    end
  end)
end

local function show_page(menu, page, group)
  menu.page, menu.group = page, group
  worker.add(function()
    panel.draw_again()
    pictures.draw()
    return worker.UNCHANGED
  end)
end

local function take(command, menu, offer, player)
  if offer and offer.draft then
    ask_for_list(command, offer, player)
  elseif offer and menu.seat then
    command.name = "offer"
    command.seat = menu.seat
    command.key = offer.key
    command.typed = menu.typed
    if menu.folds > 0 and not offer.refusal then
      menu.page, menu.group = 1, nil
    end
  end
end

function handlers.offer(command, owner, _, id, player)
  local menu = menus.of[owner]
  local row = menu and menu.buttons[id]
  if row and row.offer then
    take(command, menu, row.offer, player)
  elseif row then
    show_page(menu, 1, row.group)
  end
end

handlers.picture = handlers.offer

handlers["end"] = function(command, owner, _, _, player)
  local menu = menus.of[owner]
  take(command, menu, menu and menu.ending, player)
end

local function turn_page(step)
  return function(_, owner)
    local menu = menus.of[owner] or { page = 1 }
    show_page(menu, menu.page + step, menu.group)
  end
end
handlers.next = turn_page(1)
handlers.previous = turn_page(-1)

local function name_counter(command, owner, counter)
  command.name = "counter"
  command.counter = counter
  command.owner = owner ~= "Game" and owner
end

local function nudge(step)
  return function(command, owner, counter)
    name_counter(command, owner, counter)
    command.step = step
  end
end
handlers.more = nudge(1)
handlers.less = nudge(-1)

function handlers.value(command, owner, counter, _, player)
  player.showInputDialog(engine.words(engine.message("table.set_counter")), "", function(typed)
    name_counter(command, owner, counter)
    command.value = text.whole_number(typed)
    if command.value then
      clicks.give(command)
    else
      chat.say(engine.message("table.not_a_number"), command.by)
    end
  end)
end

local function turn_option(step)
  return function(command, _, option)
    command.name = "option"
    command.option = option
    command.step = step
  end
end
handlers.up = turn_option(1)
handlers.down = turn_option(-1)

function handlers.undo(command, owner)
  command.name = "undo"
  command.seat = (menus.of[owner] or {}).seat or command.seat
  -- A host's own Undo button is a player's, so that it cannot take back someone else's move by mistake.
  command.admin = nil
end

function handlers.new(command)
  command.name = panel.confirming and "new_game" or nil
  panel.confirming = not panel.confirming
end

function handlers.bot(command, _, seat)
  command.name = "bot"
  command.target = seat
  command.on = not engine.is_bot(seat)
end

function handlers.overlay(_, _, _, _, player)
  overlay.click(player)
end

function handlers.stand(command)
  panel.standing_in = not panel.standing_in
  chat.stand_in = command.by
end

for part, name in pairs({ start = "start", back = "undo", skip = "skip", mode = "mode", allow = "allow" }) do
  handlers[part] = function(command)
    command.name = name
  end
end

local MENU_PARTS =
  { offer = true, picture = true, ["end"] = true, next = true, previous = true, undo = true, input = true }

---@return string|nil owner Nil if this player may not use the element: visibility is only a courtesy.
local function read_id(player, id)
  -- The detail is a name of the game's, which may have letters that a pattern misreads.
  local start, owner, part = string.match(text.ascii_start(id, 24), "^((%a+)_(%a+)_?)")
  local detail = start and string.sub(id, #start + 1)
  if
    owner == "Host" and not player.admin or (owner ~= "Host" and MENU_PARTS[part] and owner ~= player.color)
  then
    return nil, nil, nil
  end
  return owner, part, detail
end

local function command_from(player)
  return { by = player.color, seat = player.color, admin = player.admin or nil }
end

---@param player Player
---@param id string
function clicks.click(player, id)
  local owner, part, detail = read_id(player, id)
  -- In a hotseat game the colour changes between the two halves, but the person does not.
  local person = player.steam_id or player.color
  local doubled = Time.time - (last_click[person] or -1) < DOUBLE_CLICK_SECONDS
  if not owner or (doubled and not REPEATABLE[part]) then
    return
  end
  last_click[person] = not REPEATABLE[part] and Time.time or nil
  panel.confirming = panel.confirming and part == "new"
  local command = command_from(player)
  handlers[part](command, owner, detail, id, player)
  if command.name then
    clicks.give(command)
  elseif owner == "Host" then
    worker.add()
  end
end

---@param player Player
---@param typed string
---@param id string
function clicks.type(player, typed, id)
  local owner, part = read_id(player, id)
  if part == "input" and menus.of[owner] then
    menus.of[owner].typed = typed
  end
end

return clicks
