-- `WebRequest`. Nothing is sent: each request ends a few frames later, as `world.web` says, or else fails.
local errors = require("errors")
local refs = require("refs")
local scripts = require("scripts")
local world = require("world")

local Request = refs.class("WebRequestInstance", "WebRequestInstance")

local function progress(request)
  return request.response_code > 0 and 1 or 0
end
Request.get.download_progress, Request.get.upload_progress = progress, progress

for _, member in ipairs(world.words("url is_done response_code text error")) do
  Request.get[member] = function(request)
    return request[member]
  end
end

function Request.get.is_error(request)
  return request.error ~= nil
end

function Request.methods.dispose(request)
  request.callback = nil
end

function Request.methods.getResponseHeader()
  return nil
end

function Request.methods.getResponseHeaders()
  return {}
end

local function send(request, ref, method, body)
  local answer = not world.web and "0 Cannot resolve destination host"
    or world.web(method, request.url, type(body) == "string" and body or "")
  if answer then
    local status, text = string.match(answer, "^(%d+) (.*)$")
    request.is_done, request.response_code = true, tonumber(status)
    request[status == "0" and "error" or "text"] = text
    if request.callback then
      scripts.run(request.callback, ref)
    end
  end
end

local WebRequest = refs.class("WebRequest")

-- Where the callback stands among the arguments after the address. Old mods give an owner and a name there.
for name, position in next, { get = 1, head = 1, delete = 1, post = 2, put = 2, custom = 5 } do
  WebRequest.methods[name] = function(_, url, ...)
    local callback, function_name = select(position, ...)
    local owner = refs.target(callback, "Object")
    local request =
      { url = errors.expect(url, "string", "the address"), is_done = false, response_code = 0, text = "" }
    request.callback = owner and function(ref)
      scripts.call_named(owner, function_name, ref)
    end or callback and errors.expect(callback, "function", "the request's callback")
    local first, _, third = ...
    local method = name == "custom" and errors.expect(first, "string", "the method") or string.upper(name)
    local ref = refs.new(Request, request)
    world.after(world.jitter(2, 10), function()
      send(request, ref, method, name == "custom" and third or position == 2 and first)
    end)
    return ref
  end
end
