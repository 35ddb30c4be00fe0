import { Game, formatHistory } from "janggi";
import { JanggiBoard } from "janggi/react";
import { useState } from "react";

export function Board() {
  const [game] = useState(() => new Game());
  const [moves, setMoves] = useState(() => formatHistory(game, "hangul"));
  const items = moves.map((move, ply) => <li key={ply}>{move}</li>);
  return (
    <>
      <JanggiBoard game={game} onmove={() => setMoves(formatHistory(game, "hangul"))} />
      <ol>{items}</ol>
    </>
  );
}
