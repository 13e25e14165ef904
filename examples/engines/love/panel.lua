-- The column beside the board: players, dice, narration and buttons.
local art, goose = require("art"), require("goose")
local g = love.graphics

local panel = { WIDTH = 330, HEIGHT = 760 }
local LEFT, INNER = 20, 290

local BUTTONS = {
  { key = "space", x = LEFT, y = 636, width = INNER, main = true },
  { key = "u", text = "Undo (U)", x = LEFT, y = 676, width = 141 },
  { key = "n", text = "New game (N)", x = LEFT + 149, y = 676, width = 141 },
  { key = "b", text = "Board (B)", x = LEFT, y = 716, width = 141 },
  { key = "p", text = "Players (P)", x = LEFT + 149, y = 716, width = 141 },
}
local BUTTON_HEIGHT = 32

-- The key that a click stands for.
function panel.key_at(x, y)
  for _, button in ipairs(BUTTONS) do
    if x >= button.x and x < button.x + button.width and y >= button.y and y < button.y + BUTTON_HEIGHT then
      return button.key
    end
  end
end

local function headline(match)
  local state = match.state
  if match:is_over() then
    return state.winner == goose.C.GOOSE_NONE and "A draw" or match:name(state.winner) .. " wins!"
  end
  if match.deck then return match:name(state.to_move) .. "'s card" end
  return match:name(state.to_move) .. (state.in_roll_off == 1 and " rolls off" or " throws")
end

local function draw_players(match, top)
  for _, standing in ipairs(match.standings) do
    local seat = standing.seat
    local y, info = top + 36 * seat, match.seats[seat]
    if seat == (match:is_over() and match.state.winner or match.state.to_move) then
      g.setColor(art.felt)
      g.rectangle("fill", LEFT - 8, y - 5, INNER + 16, 34, 8)
    end
    art.at(LEFT + 12, y + 15, 0.65, art.pawn, seat, match:name(seat))
    g.setColor(art.white)
    g.print(match:name(seat), art.normal, LEFT + 34, y)
    local waiting = info.held == 1 and "held on " or info.turns > 0 and "waits on " or "on "
    local square = goose.text("rules_format_square", match.rules, match.squares[seat])
    local finished = match.finished[seat]
    g.setColor(finished and art.gold or art.dim)
    g.printf(finished and "finished" or waiting .. square, art.small, LEFT, y + 3, INNER - 48, "right")
    g.printf(art.ordinal(standing.place), art.normal, LEFT, y, INNER, "right")
  end
  return top + 36 * match.players
end

local function draw_log(match, top)
  for index = #match.log, 1, -1 do
    local sentence = match.log[index].sentence
    local _, lines = art.small:getWrap(sentence, INNER)
    local height = #lines * art.small:getHeight() + 6
    if top + height > BUTTONS[1].y - 8 then return end
    g.setColor(index == #match.log and art.white or art.dim)
    g.printf(sentence, art.small, LEFT, top, INNER)
    top = top + height
  end
end

local function main_text(match)
  local question = match:question()
  if question then return ("Answer with 1 to %d"):format(#question.answers) end
  if match:is_over() then return "The game is over" end
  return match.deck and "Draw (Space)" or "Throw (Space)"
end

function panel.draw(match)
  g.setColor(art.panel)
  g.rectangle("fill", 0, 0, panel.WIDTH, panel.HEIGHT)
  g.setColor(art.dim)
  g.print("Board: " .. goose.text("rules_name", match.rules), art.small, LEFT, 18)
  g.setColor(art.gold)
  g.print(headline(match), art.large, LEFT, 40)

  local top = draw_players(match, 96)
  for die = 0, (match.dice and match.dice.dice_count or 0) - 1 do
    art.at(LEFT + 26 + 62 * die, top + 36, 1.7, art.die, match.dice.faces[die])
  end
  draw_log(match, top + 80)

  for _, button in ipairs(BUTTONS) do
    local is_lit = button.main and not match:is_over() and not match:question()
    g.setColor(is_lit and art.gold or art.felt)
    g.rectangle("fill", button.x, button.y, button.width, BUTTON_HEIGHT, 8)
    g.setColor(is_lit and art.ink or art.white)
    local text = button.main and main_text(match) or button.text
    art.centered(text, art.small, button.x + button.width / 2, button.y + BUTTON_HEIGHT / 2)
  end
end

return panel
