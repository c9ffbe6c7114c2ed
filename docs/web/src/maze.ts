import { box, button, Choice, labelled, menu } from "./dom";
import type { Playground } from "./playground";
import { type Board, Spots } from "./spots";

export function maze(play: Playground, panel: HTMLElement) {
  const tool = new Choice("A click on a card will", {
    turn: "turn it",
    change: "change it",
    piece: "place the piece",
    target: "place the target",
  });
  const spots = new Spots((name) => play.act(tool.value, name));
  const sizes = ["3", "5", "7", "9", "11"].map((size) => [size, `${size} by ${size}`]);
  const size = menu(Object.fromEntries(sizes), () => play.act("deal", size.value));
  size.value = "7";
  panel.append(
    box(
      "live-row",
      play.menu("question", "Ask for", {
        plan: "the fewest turns",
        advise: "advice, with a rival",
      }),
      labelled("New game", size),
      button("Deal", () => play.act("deal", size.value)),
    ),
    tool.element,
    spots.element,
    play.text("position", "Position", 3),
  );
  return (board: Board) => spots.show(board);
}
