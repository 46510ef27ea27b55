-- Probes of time, coroutines, text and the interface.
local bench = require("bench")

local function ui_loaded(object)
  bench.frames(1)
  while object.UI.loading do
    bench.frames(1)
  end
end

-- How engine/state/faults.lua finds the line in a message.
local POSITIONS = { "^[^:]+:%((%d+),[%d,%-]+%): ?", "^%([^:]+: line (%d+), col[^)]+%): ?", "^[^:]+:(%d+): " }

local function line_of(message)
  for _, pattern in ipairs(POSITIONS) do
    local digits = string.match(message, pattern)
    if digits then
      return tonumber(digits)
    end
  end
  return nil
end

return {
  {
    "the line in the message of error at level 2",
    { "its own" },
    function()
      local function fail(level)
        error("x", level)
      end
      local _, own = pcall(fail, 1)
      local _, raised = pcall(function()
        fail(2)
      end)
      log(own)
      return not line_of(own) and "unknown, in " .. own
        or line_of(own) == line_of(raised) and "its own"
        or raised
    end,
  },
  {
    "a plain find, and gsub through a table, of a line end in Kočka",
    { "nil, Kočka" },
    function()
      local replaced = string.gsub("Kočka", "[\r]", { ["\r"] = "!" })
      return tostring((string.find("Kočka", "\r", 1, true))) .. ", " .. replaced
    end,
  },
  {
    "a function given to setVar",
    { "can be called" },
    function()
      self.setVar("ttsExportGiven", function()
        return "can be called"
      end)
      return self.call("ttsExportGiven")
    end,
  },
  {
    "an element written as <button>",
    { "is found" },
    function()
      local card = bench.card("a", 0)
      card.UI.setXml('<button id="b" text="is found"/>')
      ui_loaded(card)
      return tostring(card.UI.getAttribute("b", "text"))
    end,
  },
  {
    "interactable, in the data of an object",
    { "is not saved" },
    function()
      local card = bench.card("a", 0)
      card.interactable = false
      return bench.rest(bench.spawn(card.getData(), 1)).interactable and "is not saved" or "is saved"
    end,
  },
  {
    "a plain coroutine that calls TTS, and yields inside pcall, over several frames",
    { "abc" },
    function()
      local card = bench.card("", 0)
      local thread = coroutine.create(function()
        for _, letter in ipairs({ "a", "b", "c" }) do
          card.setName(card.getName() .. letter)
          pcall(function()
            coroutine.yield()
          end)
        end
      end)
      for frames = 1, 4 do
        Wait.frames(function()
          coroutine.resume(thread)
        end, frames)
      end
      bench.frames(6)
      return card.getName()
    end,
  },
  {
    "when Wait.condition first tests",
    { "later" },
    function()
      local tested = false
      Wait.condition(function() end, function()
        tested = true
        return true
      end)
      return tested and "at once" or "later"
    end,
  },
  {
    "the order of waits abc that fall in one frame",
    { "abc" },
    function()
      local order = ""
      for _, letter in ipairs({ "a", "b", "c" }) do
        Wait.frames(function()
          order = order .. letter
        end, 2)
      end
      bench.frames(5)
      return order
    end,
  },
  {
    "a wait whose object is destroyed",
    { "never runs" },
    function()
      local script = "function start(card) Wait.time(function() card.setName('runs') end, 0.5) end"
      local card = bench.card("never runs", 1)
      local block = bench.rest(bench.spawn(bench.data("BlockSquare", { LuaScript = script }), 0))
      block.call("start", card)
      block.destruct()
      bench.seconds(1)
      return card.getName()
    end,
  },
  {
    "JSON.decode of an escaped e with an accent",
    { "garbled" },
    function()
      return JSON.decode('["\\u00e9"]')[1] == "é" and "right" or "garbled"
    end,
  },
  {
    "getName of a name with markup",
    { "unchanged" },
    function()
      return bench.card("[b]a[/b]", 0).getName() == "[b]a[/b]" and "unchanged" or "changed"
    end,
  },
  {
    "getButtons when there are none",
    { "nil" },
    function()
      return bench.card("a", 0).getButtons() == nil and "nil" or "a table"
    end,
  },
  {
    "reading the UI straight after setXml, and once it has loaded",
    { "old, new" },
    function()
      local card = bench.card("a", 0)
      card.UI.setXml('<Text id="t" text="old"/>')
      ui_loaded(card)
      card.UI.setXml('<Text id="t" text="new"/>')
      local at_once = card.UI.getAttribute("t", "text")
      ui_loaded(card)
      return tostring(at_once) .. ", " .. card.UI.getAttribute("t", "text")
    end,
  },
  {
    "an attribute set to text with & and <",
    { "unchanged" },
    function()
      local card = bench.card("a", 0)
      card.UI.setXml('<Text id="t"/>')
      ui_loaded(card)
      card.UI.setAttribute("t", "text", "a &amp; b < c")
      bench.frames(2)
      return card.UI.getAttribute("t", "text") == "a &amp; b < c" and "unchanged" or "changed"
    end,
  },
}
