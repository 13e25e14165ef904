-- The Game of the Goose for LÖVE 11:
--
--   cargo build --release -p goose-c
--   love examples/engines/love [EDITION | quiz [SEED]] [--winner-only] [--unattended [--screenshots=DIR]]
--
-- The players race on for places, unless --winner-only. Unattended, it plays one game fast, prints
-- the narration and quits.
local options = {}
for _, argument in ipairs(love.arg.parseGameArguments(arg)) do
  local name, value = argument:match("^%-%-([%a-]+)=?(.*)")
  options[name or #options + 1] = value or argument
end
if options.unattended then
  function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
  end
end

local Board, Match = require("board"), require("match")
local art, dialog, goose, panel = require("art"), require("dialog"), require("goose"), require("panel")

local match, board, board_name, play_unattended
local players = 3

local function load_rules(name)
  if name ~= "quiz" then return goose.handle("rules", "rules_edition", name) end
  local file = assert(io.open(goose.checkout .. "/examples/boards/quiz.toml", "rb"))
  local text = file:read("*a")
  file:close()
  return goose.handle("rules", "rules_from_toml", text, #text)
end

local function begin(name, seed)
  match = Match.new(load_rules(name), {
    players = players,
    seed = seed or love.math.random(2 ^ 31),
    play_on = not options["winner-only"],
    on_sentence = options.unattended and print or function() end,
  })
  board, board_name = Board.new(match.rules), name:lower()
end

-- A Lua number cannot hold every seed.
local function read_seed(text)
  local seed = 0ULL
  for digit in text:gmatch("%d") do seed = seed * 10 + tonumber(digit) end
  if tostring(seed) ~= text:gsub("^0+(%d)", "%1") .. "ULL" then
    error(("a seed is a whole number from 0 to 2^64 - 1, not %q"):format(text), 0)
  end
  return seed
end

-- The editions in turn, and then the quiz.
local function board_after(name)
  local names = {}
  for index = 1, tonumber(goose.C.goose_edition_count()) do names[index] = goose.text("edition_name", index - 1) end
  table.insert(names, "quiz")
  for index, each in ipairs(names) do
    if each == name then return names[index % #names + 1] end
  end
  return names[1]
end

function love.load()
  love.graphics.setBackgroundColor(art.felt)
  love.graphics.setLineJoin("bevel")
  begin(options[1] or "classic", options[2] and read_seed(options[2]))
  if options.unattended then play_unattended = require("unattended")(match, options.screenshots) end
end

function love.keypressed(key)
  if key == "space" or key == "return" then
    match:go_on()
  elseif tonumber(key) then
    match:answer(tonumber(key))
  elseif key == "u" then
    match:undo()
  elseif key == "n" then
    begin(board_name)
  elseif key == "b" then
    players = 3
    begin(board_after(board_name))
  elseif key == "p" then
    local info = goose.struct("rules_info", "rules_get_info", match.rules)
    players = players < math.min(info.max_players, 6) and players + 1 or math.max(info.min_players, 2)
    begin(board_name)
  elseif key == "escape" then
    love.event.quit()
  end
end

-- From the panel's coordinates to the window's.
local function panel_transform()
  local scale = love.graphics.getHeight() / panel.HEIGHT
  return love.math.newTransform(love.graphics.getWidth() - panel.WIDTH * scale, 0, 0, scale)
end

-- The same for the dialog, which lies on the middle of the board.
local function dialog_transform()
  local width, height = panel_transform():transformPoint(0, panel.HEIGHT)
  return love.math.newTransform(width / 2, height / 2, 0, height / panel.HEIGHT)
end

function love.mousepressed(x, y)
  local panel_x, panel_y = panel_transform():inverseTransformPoint(x, y)
  if panel_x >= 0 then return love.keypressed(panel.key_at(panel_x, panel_y)) end
  love.keypressed(dialog.key_at(match, dialog_transform():inverseTransformPoint(x, y)))
end

function love.update(seconds)
  if options.unattended then play_unattended() else match:update(seconds) end
end

function love.draw()
  local transform = panel_transform()
  board:draw(match, (transform:transformPoint(0, 0)), love.graphics.getHeight())
  love.graphics.replaceTransform(dialog_transform())
  dialog.draw(match)
  love.graphics.replaceTransform(transform)
  panel.draw(match)
end
