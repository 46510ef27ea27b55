-- The objects that `spawnObject` knows by name, as a save would hold them.
local world = require("world")

local catalogue = {}

-- The other names that the documentation gives each `Name`. Their colours and materials are left out.
local MENU_NAMES = {
  backgammon_board = "Backgammon Board",
  backgammon_piece_brown = "Brown Backgammon",
  backgammon_piece_white = "White Backgammon",
  Bag = "Loot Bag",
  BlockRectangle = "Blue Rectangle",
  BlockSquare = "Red Square",
  BlockTriangle = "Green Triangle",
  Card = "Joker|Random Card",
  Checker_black = "Black Checker",
  Checker_Board = "Checkers Board",
  Checker_red = "Red Checker",
  Checker_white = "White Checker",
  Chess_Bishop = "Bishop Cast Iron|Bishop Chrome|Bishop Dark Wood|Bishop Light Wood",
  Chess_Board = "Chess Board",
  Chess_King = "King Cast Iron|King Chrome|King Dark Wood|King Light Wood",
  Chess_Knight = "Knight Cast Iron|Knight Chrome|Knight Dark Wood|Knight Light Wood",
  Chess_Pawn = "Pawn Cast Iron|Pawn Chrome|Pawn Dark Wood|Pawn Light Wood",
  Chess_Queen = "Queen Cast Iron|Queen Chrome|Queen Dark Wood|Queen Light Wood",
  Chess_Rook = "Rook Cast Iron|Rook Chrome|Rook Dark Wood|Rook Light Wood",
  Chinese_Checkers_Board = "Chinese Checkers Board",
  Chinese_Checkers_Piece = "Black Ball|Blue Ball|Green Ball|" .. "Pink Ball|Red Ball|White Ball|Yellow Ball",
  Chip_10 = "Blue 10",
  Chip_100 = "Red 100",
  Chip_1000 = "Gold 1000",
  Chip_50 = "Green 50",
  Chip_500 = "Silver 500",
  Custom_Board = "Custom Board",
  Custom_Model = "Custom Model",
  Deck = "Standard Deck",
  Deck_CardBot_Head = "CardBots Head Deck",
  Deck_CardBot_Main = "CardBots Main Deck",
  DeckCustom = "Custom Deck",
  Die_10 = "D10|D10 Chrome",
  Die_12 = "D12|D12 Chrome",
  Die_20 = "D20|D20 Chrome",
  Die_4 = "D4|D4 Chrome",
  Die_6 = "D6|D6 Chrome",
  Die_6_Rounded = "D6 Black|D6 Blue|D6 Green|D6 Red",
  Die_8 = "D8|D8 Chrome",
  Die_Piecepack = "Arms Dice|Crowns Dice|Moons Dice|Suns Dice",
  Digital_Clock = "Digital Clock",
  Domino = "Random Domino",
  Figurine_Card_Bot = "CardBot",
  Figurine_Custom = "Custom Figurine",
  Figurine_Kimi_Kat = "Kimi Kat",
  Figurine_Knil = "Knight of Knil",
  Figurine_Mara = "Mara",
  Figurine_Sir_Loin = "Sir Loin",
  Figurine_Zeke = "Zeke Kodoku",
  Figurine_Zomblor = "Zomblor",
  Go_Board = "Go Board",
  go_game_bowl_black = "GO Bowl Black",
  go_game_bowl_white = "GO Bowl White",
  go_game_piece_black = "GO Piece Black",
  go_game_piece_white = "GO Piece White",
  Mahjong_Tile = "Random Mahjong",
  Pachisi_board = "Pachisi Board",
  PlayerPawn = "Black Pawn|Blue Pawn|Green Pawn|Orange Pawn|"
    .. "Pink Pawn|Purple Pawn|Red Pawn|White Pawn|Yellow Pawn",
  reversi_board = "Reversi Board",
  reversi_chip = "Reversi Chip",
  rpg_BEAR = "Bear",
  rpg_CHIMERA = "Chimera",
  rpg_CYCLOP = "Cyclops",
  rpg_DRAGONIDE = "Dragonide",
  rpg_EVIL_WATCHER = "Evil Watcher",
  rpg_GHOUL = "Ghoul",
  rpg_GIANT_VIPER = "Giant Viper",
  rpg_GOBLIN = "Goblin",
  rpg_GOLEM = "Golem",
  rpg_GRIFFON = "Griffon",
  rpg_HYDRA = "Hydra",
  rpg_KOBOLD = "Kobold",
  rpg_LIZARD_WARRIOR = "Lizard Warrior",
  rpg_MANTICORA = "Manticora",
  rpg_MUMMY = "Mummy",
  rpg_OGRE = "Ogre",
  rpg_ORC = "Orc",
  rpg_RAT = "Giant Rat",
  rpg_SKELETON_KNIGHT = "Skeleton Knight",
  rpg_TREE_ENT = "Tree Ent",
  rpg_TROLL = "Troll",
  rpg_VAMPIRE = "Vampire",
  rpg_WEREWOLF = "Werewolf",
  rpg_WOLF = "Wolf",
  rpg_WYVERN = "Wyvern",
  Tileset_Barrel = "Barrel",
  Tileset_Chair = "Chair",
  Tileset_Chest = "Chest",
  Tileset_Corner = "Corner",
  Tileset_Floor = "Floor",
  Tileset_Rock = "Rock",
  Tileset_Table = "Table",
  Tileset_Tree = "Tree",
  Tileset_Wall = "Wall",
}

--- The `Name` that one of the menu's names stands for, such as "Red Square".
local function internal_name(name)
  for internal, names in next, MENU_NAMES do
    if string.find("|" .. names .. "|", "|" .. name .. "|", 1, true) then
      return internal
    end
  end
  return name
end

---@param name string
---@return table
function catalogue.data(name)
  local data = { Name = internal_name(name) }
  if data.Name == "Deck" then
    data.DeckIDs = {}
    for i = 1, 52 do
      data.DeckIDs[i] = i - 1
    end
  elseif data.Name == "Card" then
    data.CardID = name == "Joker" and 52
      or name == "Random Card" and world.draw(world.streams.dice, 52) - 1
      or 0
  elseif data.Name == "Counter" then
    data.Counter = { value = 0 }
  elseif data.Name == "3DText" or string.find(data.Name, "Trigger$") then
    data.Locked = true
  end
  return data
end

return catalogue
