-- The person at whose computer the script runs: who they are, and which card they point at.
local lists = require("support.lists")
local objects = require("table.objects")
local piles = require("table.piles")

local host = {}

local function is_host(player)
  return player.host
end

---Tells one host from another, but has too few digits to say who they are: saves get shared.
---@return integer|nil
function host.mark()
  local player = lists.find(Player.getPlayers(), is_host) or lists.find(Player.getSpectators(), is_host)
  local id, mark = player and player.steam_id, 0
  for at = 1, id and #id or 0 do
    mark = (mark * 131 + string.byte(id, at)) % 999983
  end
  return id and mark
end

local function lies_face_up(object)
  return objects.is_cards(object) and not object.is_face_down and not object.held_by_color
end

---The face-up card or deck under the host's pointer. In a hotseat game every seat may be the host's.
---@return Object|nil
function host.hovered()
  for _, player in ipairs(Player.getPlayers()) do
    local object = player.host and player.color ~= "Grey" and player.getHoverObject() or nil
    if lies_face_up(object) then
      return object
    end
  end
  return nil
end

---@param object Object
---@return string|nil
function host.top_card(object)
  local top = nil
  piles.each_card(object, function(card)
    top = card
    return true
  end)
  -- Someone may have turned it over since it was hovered.
  return lies_face_up(object) and top or nil
end

return host
