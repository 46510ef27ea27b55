-- `Wait.collect`, which gathers one answer for each of several ids.
local errors = require("errors")
local refs = require("refs")
local world = require("world")

local Wait = refs.class("Wait")

-- TTS's own values are undocumented, so nothing may rely on them.
local DUPLICATE, UNKNOWN = 101, 102

function Wait.get.COLLECT_DUPLICATE()
  return DUPLICATE
end

function Wait.get.COLLECT_UNKNOWN()
  return UNKNOWN
end

function Wait.methods.collect(_, ids, on_finished, on_add, on_error)
  errors.expect(on_finished, "function", "what Wait.collect runs")
  local collector, expected = {}, world.set(errors.expect(ids, "table", "the ids"))
  local missing = nil

  function collector:reset()
    self.results, missing = {}, world.copy(expected)
  end

  function collector:add(id, ...)
    if not missing[id] then
      return on_error and on_error(expected[id] and DUPLICATE or UNKNOWN, id, ...)
    end
    self.results[id], missing[id] = ..., nil
    if on_add then
      on_add(id, ...)
    end
    return next(missing) == nil and on_finished(self.results) or nil
  end

  collector:reset()
  return collector
end
