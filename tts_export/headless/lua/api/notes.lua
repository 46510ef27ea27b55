-- `Notes`: the on-screen note and the notebook.
local errors = require("errors")
local refs = require("refs")
local world = require("world")

local Notes = refs.class("Notes")

function Notes.methods.getNotes()
  return world.save.Note or ""
end

function Notes.methods.setNotes(_, text)
  world.save.Note = errors.expect(text, "string", "the notes")
  return true
end

--- The save keeps tabs by id, which may have gaps. A script counts them from 0.
local function ids()
  local list = {}
  for key in next, world.save.TabStates or {} do
    list[#list + 1] = tonumber(key)
  end
  table.sort(list)
  return list
end

function Notes.methods.getNotebookTabs()
  return world.map(ids(), function(id, i)
    local tab = world.save.TabStates[tostring(id)]
    return { index = i - 1, title = tab.title, body = tab.body, color = tab.color }
  end)
end

local function store_tab(id, params)
  local tabs = world.copy(world.save.TabStates or {})
  local old = tabs[tostring(id)] or { title = "", body = "", color = "Grey" }
  world.save.TabStates, tabs[tostring(id)] =
    tabs, params and {
      id = id,
      title = params.title or old.title,
      body = params.body or old.body,
      color = params.color or old.color,
    }
  return true
end

function Notes.methods.addNotebookTab(_, params)
  local used = ids()
  return store_tab((used[#used] or -1) + 1, errors.expect(params, "table", "the tab")) and #used
end

function Notes.methods.editNotebookTab(_, params)
  local id = params.index and ids()[params.index + 1]
  return id ~= nil and store_tab(id, params)
end

function Notes.methods.removeNotebookTab(_, index)
  local id = ids()[errors.expect(index, "number", "the index") + 1]
  return id ~= nil and store_tab(id, nil)
end

return refs.new(Notes)
