import { box, button, Choice, element, labelled, menu, picture } from "./dom";
import type { Playground } from "./playground";
import { roving } from "./spots";

interface Fixtures {
  rows: string[][];
  pictures: Record<string, string>;
  flags: string[];
}

interface Table {
  hand: string[];
  offer: string[];
  melds: { tiles: string[]; concealed: boolean }[];
  indicators: string[];
  ura: string[];
  flags: string[];
  round: string;
  seat: string;
  honba: string;
}

const WINDS = { E: "East", S: "South", W: "West", N: "North" };
const LOOSE = { offer: "On offer", indicators: "Indicators", ura: "Ura indicators" } as const;

function situation(play: Playground, flags: string[]) {
  const boxes = flags.map((name) => {
    const check = element("input", { type: "checkbox", name });
    check.addEventListener("change", () => play.act("set", name, String(check.checked)));
    return check;
  });
  const round = menu(WINDS, (wind) => play.act("set", "round", wind));
  const seat = menu(WINDS, (wind) => play.act("set", "seat", wind));
  const honba = element("input", { type: "number", min: "0", max: "99" });
  honba.addEventListener("change", () => play.act("set", "honba", honba.value));
  const rules = { riichi: "riichi", judge: "the judge's", taiwanese: "Taiwanese" };
  const panel = element(
    "details",
    {},
    element("summary", {}, "The situation"),
    box("live-choice", ...boxes.map((b) => element("label", {}, b, b.name.replace("_", " ")))),
    box("live-row", labelled("Round", round), labelled("Seat", seat), labelled("Honba", honba)),
    box("live-row", play.menu("rules", "Rules", rules), play.text("seen", "Tiles seen")),
  );
  const show = (table: Table) => {
    for (const check of boxes) check.checked = table.flags.includes(check.name);
    [round.value, seat.value, honba.value] = [table.round, table.seat, table.honba];
  };
  return { panel, show };
}

export function mahjong(play: Playground, panel: HTMLElement, { rows, pictures, flags }: Fixtures) {
  const face = (name: string) => picture(pictures[name] ?? "", name);
  const tile = (name: string, label: string, act: () => void) =>
    button(face(name), act, { class: "live-tile", "aria-label": label, tabindex: "-1" });
  const group = (title: string, ...tiles: HTMLElement[]) =>
    box(
      "live-group",
      box("live-tiles", ...tiles),
      element("span", { class: "live-remark" }, title),
    );

  const part = new Choice("Add a tile as", {
    hand: "hand",
    offer: "on offer",
    run: "run",
    triplet: "triplet",
    kong: "kong",
    concealed: "concealed kong",
    indicators: "indicator",
    ura: "ura",
    seen: "seen",
  });
  const adding = (name: string) =>
    tile(name, `Add ${name}`, () => play.act("add", part.value, name));
  const palette = box("live-palette", ...rows.map((row) => box("live-tiles", ...row.map(adding))));
  const held = box("live-held");
  const setting = situation(play, flags);
  for (const each of [palette, held]) roving(each, "button");
  palette.querySelector("button")?.setAttribute("tabindex", "0");
  panel.append(
    play.text("hand", "Hand", 1, { drill: "" }),
    held,
    box(
      "live-row",
      button("Drill: what would you discard?", () => play.act("drill")),
      button("Deal", () => play.act("deal")),
      button("Clear", () => play.act("clear")),
    ),
    part.element,
    palette,
    setting.panel,
  );

  return (table: Table) => {
    const buttons = () => [...held.querySelectorAll("button")];
    const focused = buttons().findIndex((each) => each.matches(":focus"));
    const isDrill = Boolean(play.state.drill);
    const removing = (from: string) => (name: string) =>
      tile(name, `Remove ${name}`, () => play.act("remove", from, name));
    const guessing = (name: string) => tile(name, `Discard ${name}`, () => play.act("guess", name));
    const hint = isDrill
      ? "Click the tile to discard"
      : `Hand of ${table.hand.length}: click to remove`;
    held.replaceChildren(group(hint, ...table.hand.map(isDrill ? guessing : removing("hand"))));
    for (const [index, { tiles, concealed }] of table.melds.entries()) {
      const remove = () => play.act("remove", "melds", String(index));
      const meld = tiles.map((name) => tile(name, `Remove the meld ${tiles.join("")}`, remove));
      held.append(group(concealed ? "Concealed" : "Called", ...meld));
    }
    for (const name of Object.keys(LOOSE) as (keyof typeof LOOSE)[]) {
      if (table[name].length) held.append(group(LOOSE[name], ...table[name].map(removing(name))));
    }
    buttons()[0]?.setAttribute("tabindex", "0");
    if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
    setting.show(table);
  };
}
