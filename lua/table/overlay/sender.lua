-- Sends the latest feed to `tts-export overlay`, on this computer, with one request at a time.
local text = require("support.text")

local sender = {}

-- The feed is sent again this often, so an overlay that has just started gets it, and knows that we are here.
local SECONDS_BETWEEN = 3
-- TTS documents no time limit. This doubles each time, since TTS only tries to abort a request.
local FIRST_PATIENCE = 20

---What came of the last request, if any has ended.
---@type "taken"|"refused"|"unanswered"|nil
sender.outcome = nil

---Told when that changes.
sender.on_change = function() end

local address, latest, sent, sent_at, patience = nil, nil, nil, 0, FIRST_PATIENCE
---@type {request: any}|nil
local under_way = nil

local function note(outcome)
  if outcome ~= sender.outcome then
    sender.outcome = outcome
    sender.on_change()
  end
end

local function request()
  local own = {}
  under_way, sent, sent_at = own, latest, Time.time
  local function done(answer)
    if under_way == own then
      under_way, patience = nil, FIRST_PATIENCE
      local code = answer and answer.response_code or 0
      note(code == 204 and "taken" or code > 0 and "refused" or "unanswered")
      sender.send(latest)
    end
  end
  -- Only `put` is documented to send UTF-8.
  local ok = pcall(function()
    own.request = WebRequest.put(address, sent, done)
  end)
  if not ok then
    done(nil)
  end
end

---Nothing is sent until the first `send`.
---@param port integer
function sender.open(port)
  address = "http://127.0.0.1:" .. text.number(port) .. "/feed"
  sender.outcome, latest, sent = nil, nil, nil
end

---While nothing takes the feed, it waits for `keep_trying`.
---@param feed string|nil Nil drops what is waiting.
function sender.send(feed)
  latest = feed
  if latest and latest ~= sent and not under_way and (sender.outcome == "taken" or not sent) then
    request()
  end
end

---Call it often, for as long as the overlay is on.
function sender.keep_trying()
  local waited, late = Time.time - sent_at, under_way
  if late and waited > patience then
    under_way, patience = nil, 2 * patience
    pcall(function()
      late.request.dispose()
    end)
    note("unanswered")
  end
  if latest and not under_way and waited >= SECONDS_BETWEEN then
    request()
  end
end

return sender
