-- The questions for examples/boards/quiz.toml. The app judges an answer and names a card of the deck;
-- what that card does is the board's business.
return {
  DECK = "question", RIGHT = "Right", WRONG = "Wrong",
  questions = {
    { text = "What is a young goose called?", answers = { "A cygnet", "A gosling", "A squab" }, right = 2 },
    { text = "What do the opposite faces of a die add up to?", answers = { "7", "6", "12" }, right = 1 },
    { text = "Which planet is nearest to the Sun?", answers = { "Mars", "Venus", "Mercury" }, right = 3 },
    { text = "What is 7 times 9?", answers = { "56", "63", "72" }, right = 2 },
    { text = "Which ocean is the largest?", answers = { "Pacific", "Atlantic", "Indian" }, right = 1 },
    { text = "How many sides has a hexagon?", answers = { "5", "8", "6" }, right = 3 },
    { text = "What is a male goose called?", answers = { "A gander", "A drake", "A cob" }, right = 1 },
    { text = "Which of these numbers is prime?", answers = { "21", "27", "31" }, right = 3 },
    { text = "Which city stands on the Arno?", answers = { "Madrid", "Florence", "Lyon" }, right = 2 },
    { text = "How many legs has a spider?", answers = { "6", "10", "8" }, right = 3 },
  },
}
