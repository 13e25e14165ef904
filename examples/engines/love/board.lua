-- Our own art on the library's spiral.
local art, goose, quiz = require("art"), require("goose"), require("quiz")
local C, g = goose.C, love.graphics

local Board = {}
Board.__index = Board

local function color_of(info)
  if info.goose == 1 then return art.goose end
  if info.has_deck == 1 then return art.deck end
  if info.has_needs == 1 then return art.hazard end
  if info.to > info.at or info.again == 1 then return art.lucky end
  if info.to ~= C.GOOSE_NONE or info.skip > 0 or info.hold == 1 then return art.hazard end
  return art.tile[info.at % 2 + 1]
end

local function icon_of(rules, info)
  if info.has_deck == 1 then
    local mark = goose.text("rules_deck_name", rules, info.deck) == quiz.DECK and "?" or "!"
    return function() art.card(mark) end
  end
  return art.icons[info.kind] or info.has_needs == 1 and art.icons[C.GOOSE_KIND_DICE] or nil
end

-- Where a square leads, or which rolls get a piece off it.
local function note_of(rules, info)
  if info.to ~= C.GOOSE_NONE then return "to " .. goose.text("rules_format_square", rules, info.to) end
  local patterns, count = goose.list("goose_pattern", "rules_needs", rules, info.at)
  local words = {}
  for index = 0, count - 1 do
    local pattern, faces = patterns[index], {}
    for die = 1, pattern.dice_count do faces[die] = pattern.faces[die - 1] end
    words[index + 1] = pattern.is_double == 1 and "double"
      or pattern.total > 0 and goose.text("rules_format_square", rules, pattern.total)
      or table.concat(faces, "+")
  end
  return count > 0 and table.concat(words, " or ") or nil
end

local function middle_of(outline)
  local left, top, right, bottom = math.huge, math.huge, 0, 0
  for index = 1, #outline, 2 do
    left, right = math.min(left, outline[index]), math.max(right, outline[index])
    top, bottom = math.min(top, outline[index + 1]), math.max(bottom, outline[index + 1])
  end
  return { x = (left + right) / 2, y = (top + bottom) / 2 }
end

function Board.new(rules)
  local layout = goose.handle("layout", "rules_layout", rules)
  local info = goose.struct("rules_info", "rules_get_info", rules)
  local size = goose.struct("point", "layout_size", layout)
  local self = setmetatable({ start = info.start, finish = info.finish, size = size, tiles = {} }, Board)
  for at = info.start, info.finish do
    local points, count = goose.list("goose_point", "layout_outline", layout, at)
    local outline = {}
    for index = 0, count - 1 do
      outline[2 * index + 1], outline[2 * index + 2] = points[index].x, points[index].y
    end
    local square = goose.struct("square_info", "rules_square", rules, at)
    self.tiles[at] = {
      outline = outline,
      triangles = love.math.triangulate(outline),
      center = goose.struct("point", "layout_center", layout, at),
      color = at == info.finish and art.garden or color_of(square),
      icon = at == info.finish and art.flag or icon_of(rules, square),
      number = at == info.start and "Start" or goose.text("rules_format_square", rules, at),
      note = note_of(rules, square),
    }
  end
  self.garden = middle_of(self.tiles[info.finish].outline)
  -- Drawings shrink with the tiles on a long board.
  self.scale = math.min(1, (63 / (info.finish - info.start)) ^ 0.4)
  return self
end

function Board:draw_at(x, y, draw, ...)
  art.at(x, y, self.scale, draw, ...)
end

local function decorate(tile)
  g.setColor(art.ink)
  if not tile.icon then return art.centered(tile.number, art.normal, 0, 0) end
  art.centered(tile.number, art.small, 0, -24)
  if tile.note then art.centered(tile.note, art.small, 0, 26) end
  g.translate(0, tile.note and 1 or 6)
  g.scale(tile.note and 0.85 or 1)
  tile.icon()
end

function Board:draw_tiles()
  for at = self.finish, self.start, -1 do
    local tile = self.tiles[at]
    g.setColor(tile.color)
    for _, triangle in ipairs(tile.triangles) do g.polygon("fill", triangle) end
    g.setColor(art.ink)
    g.setLineWidth(2)
    g.polygon("line", tile.outline)
  end
  for _, tile in pairs(self.tiles) do self:draw_at(tile.center.x, tile.center.y, decorate, tile) end
  self:draw_at(self.garden.x, self.garden.y, art.pond)
end

-- Where a piece stands on a square: beside any others that are there.
function Board:spot(match, seat, square)
  local before, others = 0, 0
  for other = 0, match.players - 1 do
    if other ~= seat and match.squares[other] == square then
      before, others = before + (other < seat and 1 or 0), others + 1
    end
  end
  local center = self.tiles[square].center
  return center.x + (before - others / 2) * 20 * self.scale, center.y
end

function Board:draw_piece(match, seat)
  local x, y = self:spot(match, seat, match.squares[seat])
  local hop, lift = match:hop(seat), 0
  if hop then
    local share, to_x, to_y = hop.elapsed / hop.duration, self:spot(match, seat, hop.to)
    x, y = x + (to_x - x) * share, y + (to_y - y) * share
    lift = hop.height * 4 * share * (1 - share)
  end
  g.setColor(0, 0, 0, 0.3)
  self:draw_at(x, y, g.ellipse, "fill", 2, 15, 18, 7)
  self:draw_at(x, y - lift, art.pawn, seat, match:name(seat))
end

function Board:draw(match, width, height)
  local scale = math.min(width / self.size.x, height / self.size.y)
  g.push()
  g.translate((width - self.size.x * scale) / 2, (height - self.size.y * scale) / 2)
  g.scale(scale)
  self:draw_tiles()
  for seat = 0, match.players - 1 do self:draw_piece(match, seat) end
  g.pop()
end

return Board
