-- Plays one game fast by the keys that a player would press, checks the display against the game,
-- and prints the outcome.
local art, goose = require("art"), require("goose")

local function check_pause(match)
  local before = goose.text("game_to_json", match.game)
  love.keypressed("space")
  match:update(60)
  assert(goose.text("game_to_json", match.game) == before, "the game did not wait for the answer")
end

local function check_undo(match, key)
  local question, logged, on_sentence = match:question(), #match.log, match.on_sentence
  match.on_sentence = function() end
  love.keypressed(key)
  while match:is_busy() do match:update(60) end
  love.keypressed("u")
  assert(match:question() == question and #match.log == logged, "undoing an answer did not bring back its question")
  match.on_sentence = on_sentence
end

-- Every third answer is wrong.
local function answer(match, question, number)
  local is_right = number % 3 ~= 0
  local key = tostring(is_right and question.right or question.right % #question.answers + 1)
  check_pause(match)
  check_undo(match, key)
  print(("%s The answer will be %s."):format(question.text, is_right and "right" or "wrong"))
  love.keypressed(key)
end

-- Returns a function to call for each frame. With a directory, it saves pictures of the game there.
return function(match, directory)
  local taken, answers = {}, 0
  local function screenshot(name)
    if (directory or "") == "" or taken[name] then return end
    taken[name] = true
    love.graphics.captureScreenshot(function(image)
      local file = assert(io.open(("%s/%s.png"):format(directory, name), "wb"))
      file:write(image:encode("png"):getString())
      file:close()
    end)
    coroutine.yield()
  end

  local function animate()
    while match:is_busy() do
      match:update(1 / 60)
      local hop = match:hop(match.state.to_move)
      if match.state.throws >= 19 and hop and hop.elapsed > hop.duration / 3 then screenshot("hop") end
    end
    for seat, info in pairs(match.seats) do
      assert(match.squares[seat] == info.position, "the events left a piece on the wrong square")
    end
  end

  return coroutine.wrap(function()
    animate()
    while not match:is_over() do
      local question = match:question()
      if question then
        screenshot("question")
        answers = answers + 1
        answer(match, question, answers)
      elseif match.deck then
        screenshot("card")
        love.keypressed("space")
      else
        if match.state.winner ~= goose.C.GOOSE_NONE then screenshot("playing-on") end
        love.mousepressed(0, 0)
      end
      assert(match:is_busy(), "a key did nothing")
      animate()
    end
    screenshot("end")

    local squares = table.concat(match.squares, " ", 0, match.players - 1)
    print(("The pieces end on %s after %d throws."):format(squares, tonumber(match.state.throws)))
    for _, standing in ipairs(match.play_on and match.standings or {}) do
      print(art.ordinal(standing.place) .. ": " .. match:name(standing.seat))
    end
    love.event.quit()
    while true do coroutine.yield() end
  end)
end
