-- The Game of the Goose for LÖVE 11:
--
--   cargo build --release -p goose-c
--   love examples/engines/love [EDITION [SEED]] [--unattended] [--screenshot=FILE.png]
--
-- Unattended, it plays one game fast, prints the narration and quits. The screenshot is of throw 20.
local options = {}
for _, argument in ipairs(love.arg.parseGameArguments(arg)) do
  local name, value = argument:match("^%-%-(%a+)=?(.*)")
  options[name or #options + 1] = value or argument
end
if options.unattended then
  function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
  end
end

local Board, Match = require("board"), require("match")
local art, goose, panel = require("art"), require("goose"), require("panel")

local match, board
local players = 3

local function begin(edition, seed)
  local on_sentence = options.unattended and print or function() end
  match = Match.new(edition, players, seed or love.math.random(2 ^ 31), on_sentence)
  board = Board.new(match.rules)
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

local function edition_after(name)
  local count = tonumber(goose.C.goose_edition_count())
  for index = 0, count - 1 do
    if goose.text("edition_name", index) == name then return goose.text("edition_name", (index + 1) % count) end
  end
end

function love.load()
  love.graphics.setBackgroundColor(art.felt)
  love.graphics.setLineJoin("bevel")
  begin(options[1] or "classic", options[2] and read_seed(options[2]))
end

function love.keypressed(key)
  local edition = goose.text("rules_name", match.rules)
  if key == "space" or key == "return" then
    match:throw()
  elseif key == "u" then
    match:undo()
  elseif key == "n" then
    begin(edition)
  elseif key == "e" then
    players = 3
    begin(edition_after(edition))
  elseif key == "p" then
    local info = goose.struct("rules_info", "rules_get_info", match.rules)
    players = players < math.min(info.max_players, 6) and players + 1 or math.max(info.min_players, 2)
    begin(edition)
  elseif key == "escape" then
    love.event.quit()
  end
end

-- From the panel's coordinates to the window's.
local function panel_transform()
  local scale = love.graphics.getHeight() / panel.HEIGHT
  return love.math.newTransform(love.graphics.getWidth() - panel.WIDTH * scale, 0, 0, scale)
end

function love.mousepressed(x, y)
  x, y = panel_transform():inverseTransformPoint(x, y)
  love.keypressed(x < 0 and "space" or panel.key_at(x, y))
end

local function save_screenshot(path)
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(path, "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end)
end

local function play_unattended()
  while match:is_busy() or not match:is_over() do
    love.mousepressed(0, 0)
    match:update(1 / 60)
    local hop = match:hop(match.state.to_move)
    if options.screenshot and match.state.throws >= 19 and hop and hop.elapsed > hop.duration / 3 then
      save_screenshot(options.screenshot)
      options.screenshot = nil
      return
    end
  end
  local squares = table.concat(match.squares, " ", 0, players - 1)
  print(("The pieces end on %s after %d throws."):format(squares, tonumber(match.state.throws)))
  love.event.quit()
end

function love.update(seconds)
  if options.unattended then play_unattended() else match:update(seconds) end
end

function love.draw()
  local transform = panel_transform()
  board:draw(match, (transform:transformPoint(0, 0)), love.graphics.getHeight())
  love.graphics.applyTransform(transform)
  panel.draw(match)
end
