import { box, button, Choice, once } from "./dom";
import type { Playground } from "./playground";
import { type Board, Spots } from "./spots";

const SIZES = Object.fromEntries([3, 5, 7, 9, 11].map((size) => [size, `${size} by ${size}`]));
const QUESTIONS = {
  plan: "alone",
  advise: "with a rival: my turn",
  rival: "with a rival: their turn",
};

export function maze(play: Playground, panel: HTMLElement) {
  const { fields } = play;
  const tool = new Choice("A tap on a card will", {
    walk: "walk there",
    turn: "turn it",
    change: "change it",
    piece: "place the piece",
    target: "place the star",
  });
  const spots = new Spots((name) => play.act(tool.value, name));
  const forget = button("Allow every push", () => play.act("forget"));
  let size = "";
  fields.watch("size", (value) => {
    size = value;
  });
  fields.watch("last", (value) => forget.setAttribute("aria-disabled", String(value !== "true")));
  panel.append(
    box(
      "live-row live-spread",
      fields.menu("question", "I am playing", QUESTIONS),
      fields.menu("size", "Size", SIZES),
      once("Deal", () => play.act("deal", "", size)),
    ),
    play.status,
    box("live-stage live-maze", spots.element, forget),
    tool.element,
    fields.text("position", "The position as text", 3),
  );
  return (board: Board) => spots.show(board);
}
