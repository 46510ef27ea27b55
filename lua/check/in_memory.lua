-- The probe, with what only a game in memory needs.
local port = require("memory.port")
local probe = require("check.probe")

---@param items table[]
function probe.arrange_now(items)
  probe.arrange(items, port.remove)
end

return probe
