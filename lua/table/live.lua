-- What `tts-export push` needs of a running script, in order to put another in its place.
-- A later release pushes to this one, so `ttsExportLive` changes only with its version.
-- luacheck: globals ttsExportLive ttsExportXml
local browsing = require("table.browsing")
local worker = require("table.worker")

-- A push sets `source` to the text of the script that it brings.
local live = { version = 1 }
ttsExportLive = live

local loaded = false

---Leaves the table alone from now on. `onSave` still gives the state.
---@type fun()
live.stop = nil

function live.load()
  loaded = true
  -- TTS saves no XML that a script has set, so a pushed script brings its own.
  if ttsExportXml then
    UI.setXml(ttsExportXml, UI.getCustomAssets())
  end
end

---Changing a pile that someone is searching can lose cards.
---@return boolean # Whether this is a bad moment to stop.
function live.busy()
  return not loaded or worker.busy() or browsing.who() ~= nil
end

return live
