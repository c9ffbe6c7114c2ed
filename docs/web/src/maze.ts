import { box, button, Choice, element, once, picture } from "./dom";
import type { Playground } from "./playground";
import { type Board, Spots } from "./spots";

interface Fixtures {
  cards: { card: string; label: string; picture: string }[];
}

const SIZES = Object.fromEntries([3, 5, 7, 9, 11].map((size) => [size, `${size}×${size}`]));
const QUESTIONS = {
  plan: "alone",
  advise: "a rival: my turn",
  rival: "a rival: their turn",
};

export function maze(play: Playground, panel: HTMLElement, { cards }: Fixtures) {
  const { fields } = play;
  const tool = new Choice("A tap on a card will", {
    walk: "walk there",
    turn: "turn it",
    change: "change it",
    piece: "place the piece",
    target: "place the star",
  });
  const pictures = cards.map((each, index) => [index, picture(each.picture, each.label)]);
  const palette = new Choice("Change it to", Object.fromEntries(pictures));
  palette.element.classList.add("live-cards");
  let hasPlaced = false;
  // It stands in for the advice, whose taps would now change the cards.
  const settingUp = element(
    "p",
    { class: "live-instead", hidden: "" },
    "You are setting up. To play, choose “walk there”.",
  );
  play.status.lastElementChild?.before(settingUp);
  tool.element.addEventListener("click", () => {
    hasPlaced = false;
    settingUp.hidden = !["turn", "change"].includes(tool.value);
  });
  const spots = new Spots((name) => {
    // Starting a turn ends setting up, or else its taps would change cards or move the star.
    const startsTurn = name.startsWith("push") || (name === "spare" && hasPlaced);
    if (startsTurn) tool.element.querySelector("input")?.click();
    hasPlaced = ["piece", "target"].includes(tool.value);
    play.act(tool.value, name, cards[Number(palette.value)]?.card ?? "");
  });
  const forget = button("Allow every push", () => play.act("forget"));
  const rival = once("Push at random", () => play.act("rival"));
  let size = "";
  fields.watch("size", (value) => {
    size = value;
  });
  fields.watch("last", (value) => forget.setAttribute("aria-disabled", String(value !== "true")));
  fields.watch("rival", (value) => {
    rival.hidden = value !== "true";
  });
  panel.append(
    box(
      "live-row live-spread",
      fields.menu("question", "I am playing", QUESTIONS),
      fields.menu("size", "Size", SIZES),
      once("Deal", () => play.act("deal", "", size)),
    ),
    play.status,
    box("live-stage live-maze", spots.element, rival),
    tool.element,
    palette.element,
    fields.text("position", "The position as text", 3, { turn: "new", earlier: "" }),
    box("live-row", forget),
  );
  return (board: Board) => spots.show(board);
}
