-- A game and its animation. The pieces follow the events, so no rule is written here.
local goose, quiz = require("goose"), require("quiz")
local C = goose.C

local NAMES = { "Ada", "Bo", "Cy", "Di", "Ed", "Flo" }
local STEP, LEAP, ROLL, PAUSE = 0.13, 0.6, 0.5, 0.25 -- seconds
local WALKED = { [C.GOOSE_MOVE_THROW] = true, [C.GOOSE_MOVE_GOOSE] = true, [C.GOOSE_MOVE_BOUNCE] = true }
local BEGINS_INPUT = { [C.GOOSE_EVENT_ROLLED] = true, [C.GOOSE_EVENT_PICKED] = true }

local Match = {}
Match.__index = Match

-- The options are `players`, `seed`, `play_on`, and `on_sentence`, which hears each event as it is shown.
function Match.new(rules, options)
  local players, seed = options.players, options.seed
  local self = setmetatable({ rules = rules, players = players, log = {}, queue = {} }, Match)
  self.play_on, self.on_sentence = options.play_on, options.on_sentence
  self.first_question = tonumber(seed % #quiz.questions)
  local setup = goose.handle("setup", "setup_new", players)
  for seat = 0, players - 1 do
    goose.call("setup_set_name", setup, seat, NAMES[seat + 1], #NAMES[seat + 1])
  end
  goose.call("setup_set_roll_off", setup, 1)
  goose.call("setup_set_play_on", setup, self.play_on and 1 or 0)
  self.game = goose.handle("game", "game_with_setup", self.rules, setup)
  goose.call("game_set_seed", self.game, seed)
  self:place_pieces()
  self:enqueue(goose.handle("events", "game_events_of_throw", self.game, 0))
  return self
end

-- Catches the display up with the game, which is a throw ahead while the pieces hop.
function Match:read_state()
  self.state, self.seats = goose.struct("state", "game_state", self.game), {}
  for seat = 0, self.players - 1 do
    self.seats[seat] = goose.struct("seat_info", "game_seat", self.game, seat)
  end
  local deck = goose.int("game_deck", self.game)
  self.deck = deck ~= C.GOOSE_NONE and deck or nil
  local standings, count = goose.list("goose_standing", "game_standings", self.game)
  self.standings = {}
  for index = 0, count - 1 do
    self.standings[index + 1] = { place = standings[index].place, seat = standings[index].seat }
  end
  local finishers, finisher_count = goose.list("int32_t", "game_finishers", self.game)
  self.finished = {}
  for index = 0, finisher_count - 1 do self.finished[finishers[index]] = true end
end

function Match:place_pieces()
  self:read_state()
  self.squares = {}
  for seat = 0, self.players - 1 do self.squares[seat] = self.seats[seat].position end
end

function Match:name(seat)
  return goose.text("game_name", self.game, seat)
end

function Match:is_busy()
  return #self.queue > 0
end

function Match:is_over()
  return self.state.status ~= C.GOOSE_STATUS_PLAYING
end

function Match:deck_name(deck)
  return goose.text("rules_deck_name", self.rules, deck)
end

-- The question that the game waits for, if any. Counted from the log, it comes back after an undo.
function Match:question()
  if self:is_busy() or not self.deck or self:deck_name(self.deck) ~= quiz.DECK then return nil end
  local number = self.first_question
  for _, told in ipairs(self.log) do
    if told.event.kind == C.GOOSE_EVENT_PICKED and told.event.deck == self.deck then number = number + 1 end
  end
  return quiz.questions[number % #quiz.questions + 1]
end

-- Judges an answer, and names the card for that outcome.
function Match:answer(number)
  local question = self:question()
  if not question or not question.answers[number] then return end
  local label, card = number == question.right and quiz.RIGHT or quiz.WRONG, 0
  while goose.text("rules_card_label", self.rules, self.deck, card) ~= label do card = card + 1 end
  self:enqueue(goose.handle("events", "game_pick", self.game, card))
end

-- Throws the dice, or draws a card that is left to chance.
function Match:go_on()
  if self:is_busy() or self:is_over() or self:question() then return end
  if self.deck then
    self:enqueue(goose.handle("events", "game_pick", self.game, C.GOOSE_NONE))
  else
    self:enqueue(goose.handle("events", "game_throw", self.game))
  end
end

function Match:undo()
  if self:is_busy() or C.goose_game_undo(self.game) ~= C.GOOSE_OK then return end
  self:place_pieces()
  self.dice = nil
  repeat until BEGINS_INPUT[table.remove(self.log).event.kind]
end

-- Turns events into timed steps: a pause for each sentence, and a hop for each square walked.
function Match:enqueue(events)
  local function add(step)
    step.elapsed = 0
    table.insert(self.queue, step)
  end
  for _, told in ipairs(goose.read_events(events)) do
    local event = told.event
    add({ told = told, duration = BEGINS_INPUT[event.kind] and ROLL or PAUSE })
    if event.kind == C.GOOSE_EVENT_MOVED and WALKED[event.cause] then
      local way = event.to > event.from and 1 or -1
      for square = event.from + way, event.to, way do
        add({ seat = event.seat, to = square, duration = STEP, height = 22 })
      end
    elseif event.kind == C.GOOSE_EVENT_MOVED then
      add({ seat = event.seat, to = event.to, duration = LEAP, height = 90 })
    end
  end
end

function Match:update(seconds)
  local step = self.queue[1]
  if not step then return end
  if step.told then
    table.insert(self.log, step.told)
    self.on_sentence(step.told.sentence)
    if step.told.event.kind == C.GOOSE_EVENT_ROLLED then self.dice = step.told.event end
    step.told = nil
  end
  step.elapsed = step.elapsed + seconds
  if step.elapsed >= step.duration then
    table.remove(self.queue, 1)
    if step.seat then self.squares[step.seat] = step.to end
    if not self:is_busy() then self:read_state() end
  end
end

-- The hop that a piece is in the middle of, if any.
function Match:hop(seat)
  local step = self.queue[1]
  return step and step.seat == seat and step or nil
end

return Match
