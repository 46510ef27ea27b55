-- What a player points at, has selected and has copied.
local Vector = require("api.vector")
local args = require("api.args")
local objects = require("objects")
local people = require("people")
local scripts = require("scripts")
local world = require("world")

local of_player, of_object = people.class.methods, objects.class.methods

--- The pointer stays on whatever the player last touched.
function of_player.getHoverObject(target)
  local o = people.person_of(target).hovered
  return o and objects.present(o) and o.ref or nil
end

--- A player looks at the table from behind their hand.
function of_player.getPointerRotation(target)
  local hand = of_player.getHandTransform(target)
  return hand and hand.rotation.y or 0
end

function of_player.pingTable(target, position)
  scripts.emit("onPlayerPing", people.present(target).ref, Vector.new(args.vector(position, "the position")))
  return true
end

--- What a script has selected for a player, and what they hold.
local function selection(person)
  local list = world.copy(person.holding or {})
  for _, o in ipairs(person.selected or {}) do
    list[#list + 1] = objects.present(o) and not world.index_of(list, o) and o or nil
  end
  return list
end

function of_player.getSelectedObjects(target)
  return args.refs(selection(people.person_of(target)))
end

function of_player.clearSelectedObjects(target)
  people.present(target).selected = nil
  return true
end

function of_object.addToPlayerSelection(o, colour)
  local person = people.at(colour)
  if person then
    person.selected = person.selected or {}
    world.remove(person.selected, o)
    table.insert(person.selected, o)
  end
  return person ~= nil
end

function of_object.removeFromPlayerSelection(o, colour)
  return world.remove((people.at(colour) or {}).selected or {}, o) ~= nil
end

function of_object.getSelectingPlayers(o)
  return world.map(people.list, function(person)
    return world.index_of(selection(person), o) and person.colour
  end)
end

function of_player.copy(target, list)
  people.present(target).clipboard = objects.copy(args.objects(list, "the objects to copy"))
  return true
end

function of_player.paste(target, position)
  return objects.paste(people.present(target).clipboard or {}, args.vector(position, "the position"))[1]
    ~= nil
end
