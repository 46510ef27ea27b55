-- Saving, loading, and the checkpoints that TTS keeps for rewinding.
local collisions = require("collisions")
local containers = require("containers")
local ground = require("ground")
local hands = require("hands")
local meter = require("meter")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local refs = require("refs")
local sandbox = require("sandbox")
local scripts = require("scripts")
local shapes = require("shapes")
local ui = require("ui")
local waits = require("waits")
local world = require("world")
local zones = require("zones")

-- `file` is the save that was last loaded or written.
local saves = { file = nil, checkpoints = {}, next_checkpoint = 0 }

local CHECKPOINT_SECONDS, CHECKPOINTS_KEPT = 10, 30

--- Call every onSave, and return the table as a save holds it. Things in flight are where they are.
function saves.snapshot()
  for _, owner in ipairs(world.scripts) do
    scripts.store(owner)
  end
  local save = world.copy(world.save)
  save.Turns, save.Hands = world.copy(save.Turns), world.copy(save.Hands)
  save.LuaScript, save.LuaScriptState = world.global.data.LuaScript, world.global.data.LuaScriptState
  save.ObjectStates = world.map(world.objects, function(o)
    return objects.present(o) and objects.data(o) or nil
  end)
  return save
end

---@param pause number|false|nil seconds until the next one, if not the usual
function saves.checkpoint(pause)
  table.insert(saves.checkpoints, saves.snapshot())
  if #saves.checkpoints > CHECKPOINTS_KEPT then
    table.remove(saves.checkpoints, 1)
  end
  saves.next_checkpoint = world.frame + world.frames(pause or CHECKPOINT_SECONDS)
end

function saves.allow_checkpoints()
  saves.next_checkpoint = math.min(saves.next_checkpoint, world.frame + world.frames(CHECKPOINT_SECONDS))
end

--- What lies where it would come to rest stays there, cards in hands are held, and the rest falls.
local function seat_objects()
  local loose = world.map(world.objects, function(o)
    return not o.is_zone and not o.data.Locked and o or nil
  end)
  table.sort(loose, function(a, b)
    return a.pos.y < b.pos.y or a.pos.y == b.pos.y and a.id < b.id
  end)
  for _, o in ipairs(loose) do
    o.active = true -- Not yet something to land on.
  end
  local stays_put, on_the_ground = ground.is_unknown(), {}
  for _, o in ipairs(loose) do
    o.active = false
    local zone = hands.catcher(o, o.pos)
    if zone then
      hands.hold(zone, o)
    else
      local floor, support = motion.floor(o)
      local is_aloft = shapes.bottom(o) > floor + 0.15
      if stays_put and (is_aloft or not support) then
        on_the_ground[#on_the_ground + 1] = o
      elseif not stays_put and (is_aloft or o.is_cards and containers.beneath(o)) then
        motion.wake(o)
      else
        motion.rest_on(o, support)
      end
    end
  end
  ground.learn(on_the_ground)
end

--- Every script and XML on the table, as an external editor is given them.
function saves.send_scripts()
  local states = world.map({ world.global, table.unpack(world.objects) }, function(o)
    local script, xml = o.data.LuaScript or "", o.data.XmlUI or ""
    local name = (o.data.Nickname or "") ~= "" and o.data.Nickname or o.data.Name
    local listed = o == world.global or script ~= "" or xml ~= ""
    return listed and { name = name, guid = o.guid, script = script, ui = xml ~= "" and xml or nil } or nil
  end)
  world.tell_editor(1, { scriptStates = states })
end

function saves.load(save)
  for _, o in ipairs(world.objects or {}) do
    o.doomed, o.dead, o.contents, o.env = true, true, nil, nil
  end
  world.reset(save)
  for _, part in ipairs({ ground, zones, motion, objects, waits, sandbox }) do
    part.reset()
  end
  for _, person in ipairs(people.list) do
    person.holding, person.dialogs, person.searching = {}, {}, nil
    person.hovered, person.selected = nil, nil
  end
  world.save.Turns = world.copy(save.Turns or { Enable = false })
  world.save.Hands = world.copy(save.Hands or { Enable = true })
  world.save.Hands.HandTransforms = nil

  local data =
    { Name = "Global", LuaScript = save.LuaScript or "", LuaScriptState = save.LuaScriptState or "" }
  data.XmlUI = save.XmlUI
  world.global = { id = 0, guid = "-1", type = "Global", data = data, timers = {} }
  world.global.ref = refs.new(objects.global_class, world.global)
  for _, seat in ipairs(save.Hands and save.Hands.HandTransforms or {}) do
    objects.add(
      { Name = "HandTrigger", FogColor = seat.Color, Transform = seat.Transform, Locked = true },
      {}
    )
  end
  for _, state in ipairs(save.ObjectStates or {}) do
    local o = objects.add(state, {})
    if o.type == "Deck" and #o.contents < 2 and (state.DeckIDs or state.ContainedObjects) then
      containers.collapse(o)
    end
  end
  seat_objects()
  -- Whether zones are filled by the time of onLoad is unverified, and some mods count on it.
  if not world.strict then
    zones.fill()
  end

  -- Whether Global loads before the objects is unverified, so on a strict table it goes either way.
  local owners = world.copy(world.objects)
  table.insert(owners, world.strict and world.jitter(0, 1) * #owners + 1 or 1, world.global)
  local used = meter.used
  for _, owner in ipairs(owners) do
    ui.of(owner)
    scripts.start(owner)
  end
  for _, o in ipairs(owners) do
    if o.support then
      collisions.begin(o, o.support)
    end
  end
  for _, owner in ipairs(owners) do
    scripts.load(owner)
  end
  meter.used = used
  saves.send_scripts()
  saves.next_checkpoint = world.frame + world.frames(CHECKPOINT_SECONDS)
end

return saves
