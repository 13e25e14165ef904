// What the core has drawn and worded. Every string in it is markup, with users' text escaped.

/**
 * @typedef {object} Scene  All that stays the same throughout a game.
 * @property {string} board
 * @property {string} style
 * @property {string} colors
 * @property {string} title
 * @property {string} language
 * @property {number} unit  The side of a square.
 * @property {[number, number][]} spots  Where a piece stands on each square.
 * @property {string[]} numerals
 * @property {{ name: string, piece: string }[]} players
 * @property {{ icon: string, title: string, text: string }[]} legend
 * @property {Record<string, string>} words
 *
 * @typedef {object} Frame  The game after a throw.
 * @property {number} throw
 * @property {string[]} layers  The path, the ring round the thrower, and each seat's piece.
 * @property {string} dice
 * @property {string} headline
 * @property {string} pool
 * @property {number | null} active  The seat that throws next, or has won.
 * @property {[place: string, standing: string][]} seats
 * @property {Step[]} steps
 *
 * @typedef {object} Step  An event.
 * @property {string} text
 * @property {Hop} [hop]
 * @property {Question} [question]  To be answered before the step is told.
 *
 * @typedef {[seat: number, from: number, to: number, walks: boolean]} Hop
 * @typedef {{ text: string, answer: number }} Question
 *
 * @typedef {object} Choices  What the players can do.
 * @property {{ count: number, faces: number } | null} dice
 * @property {string[]} cards
 * @property {boolean} undo
 */

/**
 * Reads a line of JSON, in which each string is the number of one of the lines that follow.
 * @param {string} text
 * @returns {unknown}
 */
export function read(text) {
  const [json, ...lines] = text.split("\n");
  return JSON.parse(json, (_, /** @type {unknown} */ value) =>
    typeof value === "string" ? lines[Number(value)] : value,
  );
}
