/** @type {typeof import("./help-korean.js").koreanHelp} */
export const englishHelp = {
  basicsTitle: "Playing",
  basics: [
    "Put the device between you. The player below takes Cho, in green; the player above takes Han, in red.",
    "Han, then Cho, decides where their horses and elephants stand. If in doubt, start as they are.",
    "Cho moves first. The card that glows lime belongs to the player to move.",
    "Tap a piece and then its destination, or drag it there. Yellow corners mark the last move.",
    "The first to capture the other's general wins.",
  ],
  piecesTitle: "How the pieces move",
  legend: "A dot is a point that the piece reaches. A × is one that is blocked.",
  pieces: {
    general: [
      "General · 0 points",
      "It lives in the palace, the nine points marked with an X. It steps along a line to the next point, and never leaves.",
    ],
    guard: [
      "Guard · 3 points",
      "It steps as the general does, so it goes diagonally only where a diagonal is drawn.",
    ],
    chariot: [
      "Chariot · 13 points",
      "It runs straight for as long as the way is clear. Palace diagonals are roads too.",
    ],
    cannon: [
      "Cannon · 7 points",
      "To move or capture, it must jump exactly one piece. It neither jumps nor captures another cannon. In a palace it can jump the centre from corner to corner.",
    ],
    horse: [
      "Horse · 5 points",
      "One step straight, then one diagonally outward. A piece on the first step blocks that direction.",
    ],
    elephant: [
      "Elephant · 3 points",
      "One step straight, then two diagonally outward. Both points on the way must be empty.",
    ],
    soldier: [
      "Soldier · 2 points",
      "One step forward or sideways, never back. In the enemy palace it also advances along the diagonals.",
    ],
  },
  rulesTitle: "Rules",
  rules: [
    [
      "Check",
      "A warning that your general can be taken next move. You may ignore it, and you may expose your own general. The game ends only when a general is captured.",
    ],
    [
      "Passing",
      "You may give up your turn at any time, even in check. With no move at all, you pass automatically.",
    ],
    [
      "Bikjang",
      "The generals face each other on an open file. Unless the next move steps aside or blocks the file, the game is drawn. Passing while in both check and bikjang is a draw too: the general is not taken.",
    ],
    ["Draws", "A bikjang that is left standing, or a position in which neither side can move."],
    [
      "Undo",
      "Undo as often as you like until the game ends. An automatic pass is taken back with the move that caused it.",
    ],
    ["Resign", "Press it twice within 2.5 seconds. The player to move loses."],
    ["Flip Han", "Turns Han's pieces and card toward the player across the table."],
  ],
  tipsTitle: "Tips",
  tips: [
    "Cho sees Han's formation before choosing. Picture where your horses and elephants will come out.",
    "Slide an edge soldier inward and your chariot has an open file. Put strong pieces to work early.",
    "Bring out a horse as a screen, then jump a cannon in front of your general. Take away a cannon's screen and it is harmless.",
    "To tame a horse or an elephant, stand in its way. A soldier will do.",
    "A guard that leaves its general leaves a gap. Look at the enemy chariots and cannons first.",
    "In check you have three answers: run, block, or capture the attacker.",
    "Losing? Bikjang is a way out. Winning? Keep something between the generals.",
    "If your position is already good, pass rather than spoil it.",
  ],
  questionsTitle: "Common questions",
  questions: [
    [
      "Why choose where horses and elephants stand?",
      "On each wing the horse and the elephant may change places. That makes four formations, each with its own openings. Your last choice is remembered.",
    ],
    [
      "Why are a piece's moves not shown?",
      "You read the board yourself, as on a wooden one. A wrong point only blinks a red ring, and costs no turn.",
    ],
    [
      "I missed a check. What now?",
      "If your opponent takes the general, the game is over. If they are kind, undo before they do.",
    ],
    [
      "How do I answer a bikjang?",
      "To play on, move your general to another file or put a piece between the two. Stepping along the file, or passing, draws.",
    ],
    [
      "Does the higher score win?",
      "No. The number is the value of your pieces on the board, and the small pieces are those you took. They only show who is ahead.",
    ],
    [
      "Can I play a computer, or online?",
      "This board is for two people in one place. You can send a finished game as a link, and your friend can step through it.",
    ],
    [
      "What if I close the page?",
      "Every move is saved on this device, so the game comes back. If you start a new game by accident, restore the old one before the fourth move. The same button swaps them back.",
    ],
    [
      "Can I use a keyboard?",
      "Go from point to point with the arrow keys, and choose with Enter or Space. Escape drops the selection. In a replay, the left and right arrows step through the moves.",
    ],
  ],
  credit: "Characters on the pieces: LXGW WenKai (SIL Open Font License 1.1)",
};
