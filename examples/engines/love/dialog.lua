-- What lies over the board while the game waits: a question, a deck to draw from, or the final places.
local art = require("art")
local g = love.graphics

local dialog = {}
local WIDTH, MARGIN, HEAD, ROW = 400, 20, 104, 42

-- A title, a text, and rows. A row with a key is a button.
local function content(match)
  if match:is_busy() then return nil end
  local rows, question = {}, match:question()
  if question then
    for number, answer in ipairs(question.answers) do
      rows[number] = { key = tostring(number), text = answer }
    end
    return { title = "A question for " .. match:name(match.state.to_move), text = question.text, rows = rows }
  elseif match.deck then
    rows[1] = { key = "space", text = "Draw" }
    local text = ("From the deck \"%s\"."):format(match:deck_name(match.deck))
    return { title = "A card for " .. match:name(match.state.to_move), text = text, rows = rows }
  elseif match:is_over() then
    for index, standing in ipairs(match.standings) do
      rows[index] = { seat = standing.seat, text = art.ordinal(standing.place) .. "  " .. match:name(standing.seat) }
    end
    return { title = "The final places", text = ("After %d throws."):format(tonumber(match.state.throws)), rows = rows }
  end
end

-- The dialog's middle is the origin.
local function top_of(shown, row)
  return HEAD + (row - 1) * ROW - (HEAD + #shown.rows * ROW + MARGIN / 2) / 2
end

-- The key that a click stands for.
function dialog.key_at(match, x, y)
  local shown = content(match)
  if not shown then return "space" end
  local row = shown.rows[math.floor((y - top_of(shown, 1)) / ROW) + 1]
  return row and math.abs(x) < WIDTH / 2 - MARGIN and row.key or nil
end

function dialog.draw(match)
  local shown = content(match)
  if not shown then return end
  local left, top, inner = -WIDTH / 2, top_of(shown, 1) - HEAD, WIDTH - 2 * MARGIN
  g.setColor(0, 0, 0, 0.35)
  g.rectangle("fill", left + 5, top + 7, WIDTH, -2 * top, 14)
  g.setColor(art.panel)
  g.rectangle("fill", left, top, WIDTH, -2 * top, 14)
  g.setColor(art.gold)
  art.centered(shown.title, art.large, 0, top + 30)
  g.setColor(art.white)
  g.printf(shown.text, art.normal, left + MARGIN, top + 54, inner, "center")

  for index, row in ipairs(shown.rows) do
    local middle = top_of(shown, index) + 17
    g.setColor(row.key and art.gold or art.felt)
    g.rectangle("fill", left + MARGIN, middle - 17, inner, 34, 8)
    g.setColor(row.key and art.ink or art.white)
    if row.key then
      art.centered(row.text, art.normal, 0, middle)
      g.print("[" .. row.key .. "]", art.small, left + MARGIN + 10, middle - art.small:getHeight() / 2)
    else
      g.print(row.text, art.normal, left + MARGIN + 48, middle - art.normal:getHeight() / 2)
      art.at(left + MARGIN + 24, middle + 3, 0.65, art.pawn, row.seat, match:name(row.seat))
    end
  end
end

return dialog
