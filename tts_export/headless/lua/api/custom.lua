-- `getCustomObject` and `setCustomObject`: the images, models and sheets of custom objects.
local errors = require("errors")
local fields = require("api.fields")
local objects = require("objects")
local shapes = require("shapes")
local world = require("world")

local methods = objects.class.methods

-- For each kind of object: the key of its data, and then each parameter's path in that and its default.
local SHEET = {
  face = { "FaceURL", "" },
  back = { "BackURL", "" },
  unique_back = { "UniqueBack", false },
  type = { "Type", 0 },
  width = { "NumWidth", 10 },
  height = { "NumHeight", 7 },
  back_is_hidden = { "BackIsHidden", false },
}
local IMAGE, SECOND_IMAGE = { "ImageURL", "" }, { "ImageSecondaryURL", "" }
local KINDS = {
  Custom_Board = { "CustomImage", { image = IMAGE } },
  Custom_Dice = { "CustomImage", { image = IMAGE, type = { "CustomDice.Type", 1 } } },
  Figurine_Custom = {
    "CustomImage",
    { image = IMAGE, image_secondary = SECOND_IMAGE, image_scalar = { "ImageScalar", 1 } },
  },
  Custom_Tile = {
    "CustomImage",
    {
      image = IMAGE,
      image_bottom = SECOND_IMAGE,
      type = { "CustomTile.Type", 0 },
      thickness = { "CustomTile.Thickness", 0.5 },
      stackable = { "CustomTile.Stackable", false },
    },
  },
  Custom_Token = {
    "CustomImage",
    {
      image = IMAGE,
      thickness = { "CustomToken.Thickness", 0.2 },
      merge_distance = { "CustomToken.MergeDistancePixels", 15 },
      stackable = { "CustomToken.Stackable", false },
    },
  },
  Custom_Model = {
    "CustomMesh",
    {
      mesh = { "MeshURL", "" },
      diffuse = { "DiffuseURL", "" },
      normal = { "NormalURL", "" },
      collider = { "ColliderURL", "" },
      convex = { "Convex", false },
      type = { "TypeIndex", 0 },
      material = { "MaterialIndex", 0 },
      specular_intensity = { "CustomShader.SpecularIntensity", 0.1 },
      specular_color = { "CustomShader.SpecularColor", { r = 1, g = 1, b = 1 }, fields.kinds.colour },
      specular_sharpness = { "CustomShader.SpecularSharpness", 3 },
      freshnel_strength = { "CustomShader.FresnelStrength", 0.1 },
      cast_shadows = { "CastShadows", true },
    },
  },
  Custom_Assetbundle = {
    "CustomAssetbundle",
    {
      assetbundle = { "AssetbundleURL", "" },
      assetbundle_secondary = { "AssetbundleSecondaryURL", "" },
      type = { "TypeIndex", 0 },
      material = { "MaterialIndex", 0 },
    },
  },
}

--- A bag or a stack has the parameters of the single piece.
local function kind_of(o)
  return KINDS[o.data.Name] or KINDS[string.match(o.data.Name, "^Custom_%a+")]
end

local function describe(data, parameters)
  local result = {}
  for name, parameter in next, parameters do
    local value = fields.read(data, parameter[1])
    if value == nil then
      value = parameter[2]
    end
    result[name] = world.deep_copy(value)
  end
  return result
end

local function changed(data, parameters, given)
  data = world.copy(data or {})
  for name, parameter in next, parameters do
    local value, kind = given[name], parameter[3]
    if value == nil and fields.read(data, parameter[1]) == nil then
      value = parameter[2]
    end
    if value ~= nil then
      fields.write(data, parameter[1], kind and kind.store(value) or value)
    end
  end
  return data
end

--- The numbers of a card's or a deck's sheets, in order.
local function sheet_keys(o)
  local keys = {}
  for key in next, o.data.CustomDeck or {} do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    return tonumber(a) < tonumber(b)
  end)
  return keys
end

--- A deck gives a list, with an entry for each sheet. An object that is not custom gives an empty table.
function methods.getCustomObject(o)
  local kind = kind_of(o)
  if kind then
    return describe(o.data[kind[1]] or {}, kind[2])
  end
  local sheets = world.map(sheet_keys(o), function(key)
    local sheet = describe(o.data.CustomDeck[key], SHEET)
    sheet.sideways = o.data.SidewaysCard == true
    return sheet
  end)
  return o.type == "Card" and sheets[1] or sheets
end

--- A new deck gets its cards from its first sheet.
local function set_sheet(o, given)
  local key = sheet_keys(o)[1]
  local sheet = key and o.data.CustomDeck[key] or o.type == "Card" and { NumWidth = 1, NumHeight = 1 } or {}
  fields.write(o.data, "CustomDeck." .. (key or "1"), changed(sheet, SHEET, given))
  if given.sideways ~= nil then
    o.data.SidewaysCard = given.sideways
  end
  if not key and o.type == "Card" then
    o.data.CardID = 100
  elseif not key then
    o.contents = {}
    for i = 1, given.number or 52 do
      o.contents[i] = { Name = "Card", GUID = o.guid, CardID = 99 + i, SidewaysCard = o.data.SidewaysCard }
    end
  end
end

function methods.setCustomObject(o, given)
  errors.expect(given, "table", "the parameters")
  local kind = kind_of(o)
  if kind then
    o.data[kind[1]] = changed(o.data[kind[1]], kind[2], given)
    objects.retype(o)
  elseif o.is_cards then
    set_sheet(o, given)
  else
    return false
  end
  shapes.measure(o)
  return true
end
