import { box, button, Choice, picture } from "./dom";
import type { Playground } from "./playground";
import { type Board, Spots } from "./spots";

interface CubeBoard extends Board {
  goals: string[];
  paints: { letter: string; picture: string }[];
}

export function cube(play: Playground, panel: HTMLElement, { goals }: { goals: string[] }) {
  const paint = new Choice("Paint with");
  const spots = new Spots((name) => play.act("paint", name, paint.value));
  const goal = play.menu("goal", "Goal", Object.fromEntries(goals.map((name) => [name, name])));
  let letters = "";
  panel.append(
    play.text("cube", "Scramble or facelets", 2),
    box(
      "live-row",
      goal,
      play.text("moves", "Moves, such as R,U"),
      play.menu("size", "Size", { 2: "2x2", 3: "3x3" }, (size) => play.act("size", size)),
    ),
    box(
      "live-row",
      button("Random scramble", () => play.act("scramble")),
      button("Solved cube", () => play.act("clear")),
    ),
    paint.element,
    spots.element,
  );
  return (board: CubeBoard) => {
    spots.show(board);
    for (const each of goal.querySelectorAll("option")) {
      each.disabled = !board.goals.includes(each.value);
    }
    const now = board.paints.map(({ letter }) => letter).join("");
    if (now === letters) return;
    letters = now;
    paint.offer(
      Object.fromEntries(board.paints.map((p) => [p.letter, picture(p.picture, p.letter)])),
    );
  };
}
