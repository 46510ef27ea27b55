-- `Player`, the players themselves, `Turns` and `Hands`.
local Color = require("api.color")
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local hands = require("hands")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local refs = require("refs")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")

local get, set, methods = people.class.get, people.class.set, people.class.methods

local person_of, present = people.person_of, people.present

local function is_present(target)
  return world.index_of(people.list, person_of(target)) ~= nil
    or errors.doubtful("nobody is playing as " .. get.color(target))
    or false
end

function get.color(target)
  return target.seat or target.colour
end

function get.seated(target)
  local colour = person_of(target).colour
  return colour ~= nil and colour ~= "Grey"
end

for name, empty in
  next,
  { host = false, promoted = false, blindfolded = false, team = "None", lift_height = 0.2 }
do
  get[name] = function(target)
    return person_of(target)[name] or empty
  end
  set[name] = name ~= "host"
      and function(target, value)
        local person = present(target)
        local changes = person[name] ~= value
        person[name] = value
        if changes and name == "team" then
          scripts.emit("onPlayerChangeTeam", person.colour, value)
        elseif changes and name == "blindfolded" then
          scripts.emit("onBlindfold", person.ref, value)
        end
      end
    or nil
end

for _, name in ipairs({ "steam_id", "steam_name" }) do
  get[name] = function(target)
    return person_of(target)[name]
  end
end

function get.admin(target)
  return get.host(target) or get.promoted(target)
end

function methods.promote(target)
  present(target).promoted = not get.promoted(target)
  return true
end

function methods.changeColor(target, colour)
  if not world.index_of(people.COLOURS, colour) then
    errors.fail(tostring(colour) .. " is not a player color")
  elseif colour ~= "Grey" and people.at(colour) then
    return false
  end
  people.change_seat(present(target), colour)
  return true
end

for _, kind in ipairs({ "print", "broadcast" }) do
  methods[kind] = function(target, message)
    return people.say(kind, errors.expect(message, "string", "the message"), present(target).colour)
  end
end

function methods.getHandCount(target)
  return #hands.zones(get.color(target))
end

function methods.getHandObjects(target, index)
  local zone = hands.zones(get.color(target))[index or 1]
  return args.refs((zone or errors.fail(get.color(target) .. " has no hand zone " .. (index or 1))).held)
end

function methods.getHandTransform(target, index)
  local zone = hands.zones(get.color(target))[index or 1]
  return zone
    and {
      position = Vector.new(zone.pos),
      rotation = Vector.new(zone.rot),
      scale = Vector.new(zone.scale),
      right = Vector.new(shapes.turn(Vector(1, 0, 0), zone.rot)),
      up = Vector.new(shapes.turn(Vector(0, 1, 0), zone.rot)),
      forward = Vector.new(shapes.turn(Vector(0, 0, 1), zone.rot)),
    }
end

function methods.setHandTransform(target, params, index)
  local zone = hands.zones(get.color(target))[index or 1]
  errors.expect(params, "table", "the transform")
  if zone then
    zone.pos = args.optional_vector(params.position, "the position") or zone.pos
    zone.scale = args.optional_vector(params.scale, "the scale") or zone.scale
    motion.set_rotation(zone, args.optional_vector(params.rotation, "the rotation") or zone.rot)
    hands.arrange(zone)
  end
  return zone ~= nil
end

function methods.kick(target)
  if not is_present(target) or get.host(target) then
    return false
  end
  for _, o in ipairs(world.copy(person_of(target).holding)) do
    objects.class.methods.drop(o)
  end
  people.remove(person_of(target))
  return true
end

function methods.getHoldingObjects(target)
  return args.refs(person_of(target).holding or {})
end

function methods.getPointerPosition(target)
  return Vector.new(person_of(target).pointer)
end

function methods.lookAt(target, params)
  local position = errors.expect(params, "table", "lookAt's parameters").position
  present(target).camera = args.vector(position, "the position")
  return true
end

-- These change only what a player's camera, screen or speaker gives.
for _, name in ipairs({ "attachCameraToObject", "mute", "setCameraMode", "setUITheme" }) do
  methods[name] = is_present
end

local function dialog(target, kind, text, callback, default, options)
  if kind ~= "info" then
    errors.expect(callback, "function", "the dialog's callback")
  end
  text = errors.expect(text, "string", "the dialog's text")
  table.insert(
    present(target).dialogs,
    { kind = kind, text = text, default = default, options = options, callback = callback }
  )
  return true
end

function methods.showInfoDialog(target, text)
  return dialog(target, "info", text)
end

function methods.showConfirmDialog(target, text, callback)
  return dialog(target, "confirm", text, callback)
end

for name, kind in next, { showInputDialog = "input", showMemoDialog = "memo" } do
  methods[name] = function(target, text, default, callback)
    return dialog(target, kind, text, callback or default, callback and default or "")
  end
end

function methods.showOptionsDialog(target, text, options, default, callback)
  options = world.map(errors.expect(options, "table", "the options"), tostring)
  return dialog(target, "options", text, callback or default, options[callback and default or 1], options)
end

function methods.showColorDialog(target, default, callback)
  errors.expect(callback or default, "function", "the dialog's callback")
  return dialog(target, "colour", "", function(answer, colour)
    (callback or default)(Color.fromHex(answer), colour)
  end, args.colour(callback and default or "White"):toHex(true))
end

local Player = refs.class("Player", "LuaGlobalPlayer")
local ACTIONS = {}
for number, name in ipairs(world.words(world.facts.actions)) do
  ACTIONS[name] = 100 + number -- TTS's own numbers are undocumented, so nothing may rely on them.
end

function Player.get.Action()
  return world.copy(ACTIONS)
end

for _, colour in ipairs(people.COLOURS) do
  Player.get[colour] = function()
    return people.seat_ref(colour)
  end
end

Player.methods.getAvailableColors = people.available

function Player.methods.getColors()
  return world.copy(people.COLOURS)
end

for name, watching in next, { getPlayers = false, getSpectators = true } do
  Player.methods[name] = function()
    return world.map(people.list, function(person)
      return (person.colour == "Grey") == watching and person.ref or nil
    end)
  end
end

--- Make a member stand for a key of the save. Lua counts from 1 where the save counts from 0.
local function setting(class, member, key, default)
  local offset = type(default) == "number" and 1
  class.get[member] = function()
    local value = world.save[class.name][key]
    if value == nil then
      value = default
    end
    return offset and value + offset or world.deep_copy(value)
  end
  class.set[member] = function(_, value)
    errors.expect(value, type(default), class.name .. "." .. member)
    world.save[class.name][key] = offset and value - offset or world.deep_copy(value)
  end
end

local Turns = refs.class("Turns")
setting(Turns, "enable", "Enable", false)
setting(Turns, "type", "Type", 0)
setting(Turns, "order", "TurnOrder", {})
setting(Turns, "reverse_order", "Reverse", false)
setting(Turns, "skip_empty_hands", "SkipEmpty", false)
setting(Turns, "disable_interactations", "DisableInteractions", false)
setting(Turns, "pass_turns", "PassTurns", true)
setting(Turns, "turn_color", "TurnColor", "")

function Turns.set.enable(_, value)
  local turns = world.save.Turns
  if errors.expect(value, "boolean", "Turns.enable") and not turns.Enable then
    turns.Enable = true
    people.set_turn(people.turn_order()[1])
  elseif not value and not world.hotseat then
    turns.Enable = false
  end
end

function Turns.set.turn_color(_, colour)
  if colour ~= "" and not world.index_of(people.COLOURS, colour) then
    errors.fail(tostring(colour) .. " is not a player color")
  end
  people.ask_for_turn(colour ~= "" and colour or nil)
end

Turns.methods.getTurnOrder = people.turn_order

function Turns.methods.getNextTurnColor()
  return people.neighbour(1)
end

function Turns.methods.getPreviousTurnColor()
  return people.neighbour(-1)
end

function Turns.methods.endTurn()
  people.set_turn(people.neighbour(1), world.save.Turns.TurnColor)
  return true
end

local Hands = refs.class("Hands")
setting(Hands, "enable", "Enable", true)
setting(Hands, "disable_unused", "DisableUnused", false)
setting(Hands, "hiding", "Hiding", 0)

function Hands.methods.getHands()
  return args.refs(world.hand_zones)
end

return { Player = refs.new(Player), Turns = refs.new(Turns), Hands = refs.new(Hands), actions = ACTIONS }
