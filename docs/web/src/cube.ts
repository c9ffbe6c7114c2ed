import { box, Choice, element, once, picture } from "./dom";
import type { State } from "./messages";
import type { Playground } from "./playground";
import { type Board, Spots } from "./spots";

interface CubeBoard extends Board {
  paints: [letter: string, name: string, picture: string][];
}

export function cube(
  play: Playground,
  panel: HTMLElement,
  menus: { goals: State; colours: State },
) {
  const { fields } = play;
  const paint = new Choice("Paint with");
  const spots = new Spots((name) => play.act("paint", name, paint.value));
  let letters = "";
  paint.element.classList.add("live-paints");
  panel.append(
    box(
      "live-row live-spread",
      fields.menu("size", "Size", { 2: "2x2", 3: "3x3" }),
      once("Scramble", () => play.act("scramble")),
      once("Start again", () => play.act("clear")),
    ),
    play.status,
    box("live-stage live-cube", paint.element, spots.element),
    fields.text("cube", "Or type a scramble, such as R U2 F'", 2),
    box(
      "live-row live-spread",
      fields.menu("goal", "Solve", menus.goals),
      fields.menu("colour", "Build on", menus.colours),
    ),
    fields.text("moves", "Using only, such as R,U"),
    fields.text("solution", "Or check your solution", 5, { aside: "" }),
  );
  return (board: CubeBoard) => {
    spots.show(board);
    const now = board.paints.map(([letter]) => letter).join("");
    if (now === letters) return;
    letters = now;
    const swatch = (name: string, svg: string) => element("span", {}, picture(svg, ""), name);
    paint.offer(
      Object.fromEntries(board.paints.map(([letter, name, svg]) => [letter, swatch(name, svg)])),
    );
  };
}
