-- Leaves a Lua state no way to reach files, programs or Python, before a game's own Lua runs in it.
-- The lints are no guard, since they miss `local system = os`. What is loaded earlier keeps its locals.

local function keep_only(library, names)
  local is_kept = {}
  for name in string.gmatch(names, "%S+") do
    is_kept[name] = true
  end
  for name in pairs(library) do
    if not is_kept[name] then
      library[name] = nil
    end
  end
end

keep_only(os, "clock date difftime time")
keep_only(
  _G,
  [[
    _G _VERSION assert bit32 collectgarbage coroutine error getmetatable ipairs math next os pairs pcall print
    rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type xpcall
  ]]
)
