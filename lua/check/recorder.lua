-- Runs a game's rules/*.lua at build time, only to learn what they add to the vocabulary.
local GLOBALS = {
  "assert",
  "error",
  "getmetatable",
  "ipairs",
  "math",
  "next",
  "pairs",
  "pcall",
  "print",
  "rawequal",
  "rawget",
  "rawset",
  "select",
  "setmetatable",
  "string",
  "table",
  "tonumber",
  "tostring",
  "type",
  "xpcall",
}

local function kinds_of(takes)
  local kinds = {}
  for key, kind in pairs(type(takes) == "table" and takes or {}) do
    kinds[key] = tostring(kind)
  end
  return kinds
end

---Call it straight from a function of `rules`, so that it finds the game's own line.
local function new_entry(what, name)
  -- Only Lua names a stage, so any words will do.
  if
    type(name) ~= "string"
    or not string.find(name, what == "stage" and "." or "^[%a\128-\255][%w_\128-\255]*$")
  then
    error("rules." .. what .. ' needs a name first, such as "my_' .. what .. '"', 3)
  end
  local caller = debug.getinfo(3, "Sl")
  return {
    what = what,
    name = name,
    file = string.sub(caller.source, 2),
    line = math.max(caller.currentline, 0),
  }
end

local function all_text(values)
  for _, value in pairs(values) do
    if type(value) ~= "string" then
      return false
    end
  end
  return true
end

local function recording_rules(added, ours)
  local rules = {}
  for _, what in ipairs({ "step", "stage", "query", "action", "event", "on" }) do
    rules[what] = function(name, spec)
      local entry = new_entry(what, name)
      if what == "stage" and type(spec) ~= "function" then
        error("rules.stage needs a function after the name", 2)
      end
      spec = (what == "on" or what == "stage") and { run = spec }
        or what == "event" and { takes = spec }
        or spec
      if type(spec) ~= "table" then
        error("rules." .. what .. " needs a table after the name, such as { run = function() ... end }", 2)
      end
      entry.takes, entry.gives = kinds_of(spec.takes), spec.gives and tostring(spec.gives)
      entry.functions = { run = type(spec.run) == "function", offers = type(spec.offers) == "function" }
      added[#added + 1] = entry
    end
  end
  function rules.choices(name, words, spellings)
    local entry = new_entry("choices", name)
    if type(words) ~= "table" or not words[1] or not all_text(words) then
      error('rules.choices needs a list of words after the name, such as { "Red", "Green" }', 2)
    elseif spellings and (type(spellings) ~= "table" or spellings[1] or not all_text(spellings)) then
      error('rules.choices takes other spellings after the list, such as { crimson = "Red" }', 2)
    end
    entry.words, entry.spellings = ours("engine.api.lists").join(words), kinds_of(spellings)
    added[#added + 1] = entry
    return ours("engine.api.choices").add(name, words, spellings)
  end
  function rules.remember(ask)
    if type(ask) ~= "function" then
      error("rules.remember needs a function", 2)
    end
    return ask
  end
  function rules.message(name, wording)
    local entry = new_entry("message", name)
    local forms = type(wording) == "table" and wording or { one = wording, other = wording }
    if type(forms.one) ~= "string" or type(forms.other) ~= "string" then
      error('rules.message needs words after the name, or { one = "...", other = "..." }', 2)
    end
    entry.forms = forms
    added[#added + 1] = entry
    return function()
      return {}
    end
  end
  for what, position in pairs({
    caption = 1,
    plate = 1,
    protect = 1,
    refuse_drop = 1,
    refuse_move = 1,
    card_menu = 2,
  }) do
    rules[what] = function(...)
      if type((select(position, ...))) ~= "function" then
        error("rules." .. what .. " needs " .. (position == 2 and "a label and " or "") .. "a function", 2)
      end
    end
  end
  return rules
end

local function too_early()
  error("the game has not started when this file is read; use `game` inside a step, query or action", 2)
end

local function locate(source, line)
  return string.match(source, "^@(rules/.*)"), line
end

---A `require` for those of our modules that a game may use while its files are read.
local function requirer(source_of)
  local loaded = {}
  local environment = setmetatable({}, { __index = _G })
  function environment.require(name)
    loaded[name] = loaded[name] or assert(load(source_of(name), "=" .. name, "t", environment))()
    return loaded[name]
  end
  return environment.require
end

---@param sources table<string, string>
---@param source_of fun(module: string): string
---@return fun(file: string): string|nil read Runs one file, and gives its error if it has one.
---@return table[] added It grows as files are read.
---@return Locate
return function(sources, source_of)
  local added, loaded, ours = {}, {}, requirer(source_of)
  local environment = { rules = recording_rules(added, ours) }
  environment.game = setmetatable({}, {
    __index = function()
      return too_early
    end,
  })
  for _, name in ipairs(GLOBALS) do
    environment[name] = _G[name]
  end
  local function run(file)
    if not loaded[file] then
      loaded[file] = { reading = true }
      local chunk, failure = load(sources[file], "@" .. file, "t", environment)
      loaded[file] = { value = (chunk or error(failure, 0))() }
    end
    return loaded[file]
  end
  function environment.require(name)
    local file = "rules/" .. tostring(name) .. ".lua"
    if not sources[file] and name == "lists" then
      return ours("engine.api.lists")
    elseif not sources[file] then
      error("there is no file " .. file, 2)
    elseif run(file).reading then
      error(file .. " and this file require each other; move what they share to a third", 2)
    end
    return loaded[file].value
  end
  local function read(file)
    -- A file that is still being read has failed, and is not in a circle of files that require each other.
    for _, state in pairs(loaded) do
      state.reading = nil
    end
    local ok, failure = pcall(run, file)
    return not ok and tostring(failure) or nil
  end
  return read, added, locate
end
