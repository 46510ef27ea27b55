-- `MusicPlayer`. A track loads at once and never ends.
local args = require("api.args")
local errors = require("errors")
local fields = require("api.fields")
local refs = require("refs")
local world = require("world")

local MusicPlayer = refs.class("MusicPlayer")
local get, set, methods = MusicPlayer.get, MusicPlayer.set, MusicPlayer.methods

fields.property(MusicPlayer, "repeat_track", "MusicPlayer.RepeatSong", false)
fields.unsaved(MusicPlayer, "shuffle", false)

local function saved()
  return world.save.MusicPlayer or {}
end

function get.loaded()
  return (saved().CurrentAudioURL or "") ~= ""
end

function get.player_status()
  return world.global.is_playing and "Play" or get.loaded() and "Ready" or "Stop"
end

function methods.play()
  world.global.is_playing = get.loaded()
  return world.global.is_playing
end

function methods.pause()
  world.global.is_playing = false
  return get.loaded()
end

function methods.getCurrentAudioclip()
  return { url = saved().CurrentAudioURL or "", title = saved().CurrentAudioTitle or "" }
end

local function choose(clip, index)
  fields.write(world.save, "MusicPlayer.CurrentAudioURL", args.text(clip.url, "the track's url"))
  fields.write(world.save, "MusicPlayer.CurrentAudioTitle", args.text(clip.title, "the track's title"))
  fields.write(world.save, "MusicPlayer.PlaylistEntry", index)
  return true
end

function methods.setCurrentAudioclip(_, clip)
  return choose(errors.expect(clip, "table", "the track"), -1)
end

function methods.getPlaylist()
  return world.map(saved().AudioLibrary or {}, function(entry)
    return { url = entry.Item1, title = entry.Item2 }
  end)
end

function methods.setPlaylist(_, clips)
  local library = world.map(errors.expect(clips, "table", "the playlist"), function(clip)
    return { Item1 = args.text(clip.url, "a track's url"), Item2 = args.text(clip.title, "a track's title") }
  end)
  fields.write(world.save, "MusicPlayer.AudioLibrary", library)
  fields.write(world.save, "MusicPlayer.PlaylistEntry", -1)
end

function get.playlist_index()
  return saved().PlaylistEntry or -1
end

function set.playlist_index(_, index)
  local clip = methods.getPlaylist()[errors.expect(index, "number", "playlist_index") + 1]
  return clip ~= nil and choose(clip, index)
end

get.playlistIndex, set.playlistIndex = get.playlist_index, set.playlist_index

function methods.skipForward()
  local count = #methods.getPlaylist()
  return count > 0 and set.playlist_index(nil, (get.playlist_index() + 1) % count)
end

function methods.skipBack()
  return set.playlist_index(nil, get.playlist_index() - 1)
end
