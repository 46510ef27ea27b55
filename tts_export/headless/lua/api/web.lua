-- `WebRequest`, on a computer that is offline: each request fails a few frames later. Nothing is sent.
local errors = require("errors")
local refs = require("refs")
local scripts = require("scripts")
local world = require("world")

local Request = refs.class("WebRequestInstance", "WebRequestInstance")

for member, value in next, { download_progress = 0, upload_progress = 0, response_code = 0, text = "" } do
  Request.get[member] = function()
    return value
  end
end

function Request.get.url(request)
  return request.url
end

function Request.get.is_done(request)
  return request.has_failed
end

Request.get.is_error = Request.get.is_done

function Request.get.error(request)
  return request.has_failed and "Cannot resolve destination host" or nil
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

local WebRequest = refs.class("WebRequest")

-- Where the callback stands among the arguments after the address. Old mods give an owner and a name there.
for name, position in next, { get = 1, head = 1, delete = 1, post = 2, put = 2, custom = 5 } do
  WebRequest.methods[name] = function(_, url, ...)
    local callback, function_name = select(position, ...)
    local owner = refs.target(callback, "Object")
    local request = { url = errors.expect(url, "string", "the address"), has_failed = false }
    request.callback = owner and function(ref)
      scripts.call_named(owner, function_name, ref)
    end or callback and errors.expect(callback, "function", "the request's callback")
    local ref = refs.new(Request, request)
    world.after(world.jitter(2, 10), function()
      request.has_failed = true
      if request.callback then
        scripts.run(request.callback, ref)
      end
    end)
    return ref
  end
end
