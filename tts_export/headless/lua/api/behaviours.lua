-- Members such as `Counter` and `Clock`, which are nil on objects of other kinds.
local errors = require("errors")
local fields = require("api.fields")
local objects = require("objects")
local people = require("people")
local refs = require("refs")
local scripts = require("scripts")
local world = require("world")

---@param names string a pattern for the `Name` of the objects that have it
---@return Class
local function behaviour(name, names)
  local class = refs.class(name)
  objects.class.get[name] = function(o)
    o[name] = o[name] or string.find(o.data.Name, names) and refs.new(class, o) or nil
    return o[name]
  end
  return class
end

local Counter = behaviour("Counter", "^Counter$")
fields.methods(Counter, "Value", "Counter.value", 0)
for name, step in next, { increment = 1, decrement = -1, clear = false } do
  Counter.methods[name] = function(o)
    return Counter.methods.setValue(o, step and Counter.methods.getValue(o) + step or 0)
  end
end

local TextTool = behaviour("TextTool", "^3DText$")
fields.methods(TextTool, "Value", "Text.Text", "")
fields.methods(TextTool, "FontSize", "Text.fontSize", 64)
fields.methods(TextTool, "FontColor", "Text.colorstate", { 1, 1, 1 }, fields.kinds.colour)

local Browser = behaviour("Browser", "^Tablet$")
fields.property(Browser, "url", "Tablet.PageURL", "")
fields.unsaved(Browser, "pixel_width", 1280)

-- The number of pages is in the PDF, which is not read, so any page from 0 up is taken to exist.
local Book = behaviour("Book", "^Custom_PDF$")
fields.property(Book, "page_offset", "CustomPDF.PDFPageOffset", 0)

function Book.methods.getPage(o, with_offset)
  return (fields.read(o.data, "CustomPDF.PDFPage") or 0) + (with_offset and Book.get.page_offset(o) or 0)
end

function Book.methods.setPage(o, page, with_offset)
  page = errors.expect(page, "number", "the page") - (with_offset and Book.get.page_offset(o) or 0)
  if page >= 0 and page ~= Book.methods.getPage(o) then
    fields.write(o.data, "CustomPDF.PDFPage", page)
    scripts.emit("onObjectPageChange", o.ref)
    scripts.tell(o, "onPageChange")
  end
  return page >= 0
end

refs.only_shown(Book, "setHighlight clearHighlight")

-- The effects are listed in the bundle, which is not read: the lists are those of one that has not loaded.
local AssetBundle = behaviour("AssetBundle", "^Custom_Assetbundle")

function AssetBundle.methods.getLoopingEffects()
  return {}
end

AssetBundle.methods.getTriggerEffects = AssetBundle.methods.getLoopingEffects

function AssetBundle.methods.getLoopingEffectIndex(o)
  return fields.read(o.data, "CustomAssetbundle.LoopingEffectIndex") or 0
end

function AssetBundle.methods.playLoopingEffect(o, index)
  fields.write(o.data, "CustomAssetbundle.LoopingEffectIndex", errors.expect(index, "number", "the index"))
  scripts.emit("onObjectLoopingEffect", o.ref, index)
end

function AssetBundle.methods.playTriggerEffect(o, index)
  scripts.emit("onObjectTriggerEffect", o.ref, errors.expect(index, "number", "the index"))
end

local Container = refs.class("Container")

function objects.class.get.Container(o)
  o.Container = o.Container or o.contents and refs.new(Container, o)
  return o.Container
end

function Container.methods.search(o, player)
  local target = refs.target(player, "PlayerInstance") or errors.fail("search must be given a player")
  people.search(people.present(target), o)
end

refs.only_shown(behaviour("RPGFigurine", "^rpg_"), "changeMode die")
behaviour("LayoutZone", "^LayoutZone$")

local Clock = behaviour("Clock", "^Digital_Clock$")
local TIME_OF_DAY, TIMER, STOPWATCH = 0, 1, 2

--- The mode, the seconds shown and whether it is paused. `o.clock_set` is the frame of the saved state.
local function read_clock(o)
  local clock = o.data.Clock or {}
  local mode, seconds = clock.Mode or clock.ClockState or TIME_OF_DAY, clock.SecondsPassed or 0
  local passed = clock.Paused and 0 or (world.frame - (o.clock_set or o.since)) / world.fps
  seconds = mode == TIMER and math.max(0, seconds - passed) or mode == STOPWATCH and seconds + passed or 0
  return mode, seconds, clock.Paused == true
end

local function set_clock(o, mode, seconds, paused)
  o.data.Clock, o.clock_set = { Mode = mode, SecondsPassed = seconds, Paused = paused }, world.frame
  return true
end

function Clock.get.paused(o)
  return (select(3, read_clock(o)))
end

function Clock.set.paused(o, paused)
  local mode, seconds = read_clock(o)
  return set_clock(o, mode, seconds, errors.expect(paused, "boolean", "paused"))
end

function Clock.methods.pauseStart(o)
  return Clock.set.paused(o, not Clock.get.paused(o))
end

function Clock.methods.getValue(o)
  local mode, seconds = read_clock(o)
  return (mode == TIMER and math.ceil or math.floor)(seconds)
end

function Clock.methods.setValue(o, seconds)
  return set_clock(o, TIMER, errors.expect(seconds, "number", "the number of seconds"), true)
end

function Clock.methods.startStopwatch(o)
  return set_clock(o, STOPWATCH, 0, false)
end

function Clock.methods.showCurrentTime(o)
  return set_clock(o, TIME_OF_DAY, 0, false)
end

-- What `getValue` and `setValue` mean on each type of object.
return {
  Clock = Clock.methods,
  Counter = Counter.methods,
  Tablet = { getValue = Browser.get.url, setValue = Browser.set.url },
  ["3D Text"] = TextTool.methods,
}
