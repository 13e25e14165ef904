-- Colours, fonts and small drawings. A drawing is centred on the origin, and about 40 across.
local C = require("goose").C
local g = love.graphics

local function rgb(hex)
  return { bit.rshift(hex, 16) / 255, bit.band(bit.rshift(hex, 8), 255) / 255, bit.band(hex, 255) / 255 }
end

local art = {
  felt = rgb(0x1f4a44), panel = rgb(0x163531), ink = rgb(0x3a2c22), white = rgb(0xfffdf6),
  dim = rgb(0x9dbdb4), gold = rgb(0xf2c14e), tile = { rgb(0xf7ecd0), rgb(0xeedfba) },
  goose = rgb(0x9fd0e3), lucky = rgb(0xc3dd96), hazard = rgb(0xf0ad92), garden = rgb(0x79b36c),
  deck = rgb(0xd9c2ec),
  seats = { [0] = rgb(0xd55e00), rgb(0x0072b2), rgb(0xf0e442), rgb(0xcc79a7), rgb(0x009e73), rgb(0x56b4e9) },
  small = g.newFont(15, "normal", 2), normal = g.newFont(19, "normal", 2), large = g.newFont(28, "normal", 2),
}
local wood, stone, brick, leaf = rgb(0x9a6a3c), rgb(0x8d939b), rgb(0xb8452f), rgb(0x3f7d3a)

function art.centered(text, font, x, y)
  g.print(text, font, x - font:getWidth(text) / 2, y - font:getHeight() / 2)
end

function art.at(x, y, scale, draw, ...)
  g.push()
  g.translate(x, y)
  g.scale(scale)
  draw(...)
  g.pop()
end

function art.ordinal(place)
  return place .. (({ "st", "nd", "rd" })[place] or "th")
end

local function shape(color, draw, ...)
  g.setColor(color)
  draw("fill", ...)
  g.setColor(art.ink)
  g.setLineWidth(1.4)
  draw("line", ...)
end

local function stroke(color, width, ...)
  g.setColor(color)
  g.setLineWidth(width)
  g.line(...)
end

local function curve(...)
  return love.math.newBezierCurve(...):render(3)
end

local function dot(x, y, radius)
  g.setColor(art.ink)
  g.circle("fill", x, y, radius, 16)
end

-- Each digit is a place in a grid of three by three.
local PIPS = { "4", "08", "048", "0268", "02468", "023568" }

function art.die(face)
  shape(art.white, g.rectangle, -15, -15, 30, 30, 6, 6, 8)
  if not PIPS[face] then return art.centered(tostring(face), art.normal, 0, 0) end
  for place in PIPS[face]:gmatch(".") do
    dot((place % 3 - 1) * 8, (math.floor(place / 3) - 1) * 8, 2.8)
  end
end

function art.pawn(seat, name)
  shape(art.seats[seat], g.polygon, -14, 12, -6, -12, 6, -12, 14, 12, 7, 16, -7, 16)
  shape(art.seats[seat], g.circle, 0, -17, 10, 24)
  g.setColor(seat == 2 and art.ink or art.white)
  art.centered(name:sub(1, 1), art.small, 0, 4)
end

art.icons = {
  [C.GOOSE_KIND_GOOSE] = function()
    shape(art.white, g.polygon, -19, -3, -8, 2, -12, 10)
    stroke(art.ink, 7.6, curve(8, 7, 15, 0, 4, -6, 8, -13))
    shape(art.white, g.ellipse, -1, 7, 14, 8.5, 24)
    shape(art.gold, g.polygon, 12, -16, 21, -12, 12, -10)
    shape(art.white, g.circle, 9, -13, 5, 16)
    stroke(art.white, 4.8, curve(8, 7, 15, 0, 4, -6, 8, -13))
    stroke(art.ink, 1.2, curve(-9, 4, -4, 13, 4, 6))
    dot(10, -14, 1.1)
  end,
  [C.GOOSE_KIND_BRIDGE] = function()
    stroke(wood, 6, curve(-19, 13, 0, -8, 19, 13))
    stroke(art.ink, 2, curve(-18, 1, 0, -22, 18, 1))
    for x = -16, 16, 8 do stroke(art.ink, 1.6, x, x * x / 29 - 10, x, x * x / 34) end
  end,
  [C.GOOSE_KIND_INN] = function()
    shape(art.white, g.rectangle, -13, -2, 26, 18)
    shape(brick, g.polygon, -18, -2, 0, -17, 18, -2)
    shape(wood, g.rectangle, -8, 4, 7, 12)
    shape(art.gold, g.rectangle, 3, 3, 6, 6)
  end,
  [C.GOOSE_KIND_WELL] = function()
    for x = -10, 10, 10 do stroke(art.ink, x == 0 and 1 or 2.5, x, -8, x, 5) end
    shape(stone, g.rectangle, -13, 4, 26, 13, 2, 2)
    shape(brick, g.polygon, -16, -8, -8, -17, 8, -17, 16, -8)
  end,
  [C.GOOSE_KIND_MAZE] = function()
    stroke(leaf, 3.5, -15, 16, -15, -15, 15, -15, 15, 15, -7, 15, -7, -7, 7, -7, 7, 7, 0, 7, 0, -1)
  end,
  [C.GOOSE_KIND_PRISON] = function()
    shape(stone, g.rectangle, -15, -15, 30, 30, 3, 3)
    for x = -8, 8, 8 do stroke(art.ink, 3, x, -15, x, 15) end
    stroke(art.ink, 2, -15, 0, 15, 0)
  end,
  [C.GOOSE_KIND_DEATH] = function()
    shape(art.white, g.rectangle, -7, 3, 14, 13, 2, 2)
    shape(art.white, g.ellipse, 0, -4, 14, 13, 24)
    for side = -1, 1, 2 do
      dot(side * 5.5, -3, 3.6)
      stroke(art.ink, 1.2, side * 2.3, 10, side * 2.3, 16)
    end
  end,
  [C.GOOSE_KIND_DICE] = function() art.die(5) end,
  [C.GOOSE_KIND_LADDER] = function()
    for x = -7, 7, 14 do stroke(wood, 3, x - 4, 17, x + 4, -17) end
    for y = -12, 12, 8 do stroke(wood, 2.4, -7 - y / 4, y, 7 - y / 4, y) end
  end,
  [C.GOOSE_KIND_SNAKE] = function()
    stroke(leaf, 5, curve(-16, 14, 50, 12, -45, -10, 8, -12))
    shape(leaf, g.ellipse, 10, -12, 6, 4.5, 16)
  end,
}

function art.card(mark)
  shape(art.gold, g.rectangle, -9, -17, 24, 31, 4, 4)
  shape(art.white, g.rectangle, -14, -14, 24, 31, 4, 4)
  art.centered(mark, art.normal, -2, 1)
end

function art.flag()
  stroke(art.ink, 2.5, -10, 17, -10, -16)
  shape(art.gold, g.polygon, -10, -16, 16, -7, -10, 2)
end

function art.pond()
  g.setColor(art.white)
  art.centered("The Game of the Goose", art.large, -20, -30)
  shape(art.goose, g.ellipse, 0, 50, 125, 42, 64)
  for _, goose in ipairs({ { 55, 38, 2 }, { -18, 52, 1.1 }, { -72, 48, 1.1 } }) do
    g.push()
    g.translate(goose[1], goose[2])
    g.scale(goose[3])
    art.icons[C.GOOSE_KIND_GOOSE]()
    g.pop()
  end
end

return art
