import { box, button, element, labelled, menu, once, picture } from "./dom";
import type { Playground } from "./playground";
import { Rack } from "./rack";
import { roving } from "./spots";

interface Fixtures {
  rows: string[][];
  pictures: Record<string, string>;
  flags: string[];
}

interface Table {
  racks: Record<string, string[]>;
  /** The tiles of each meld, by its name. */
  melds: Record<string, string[]>;
  /** How many tiles a hand holds before its last. */
  places: number;
  /** What a tap on one of its tiles does. */
  tap: keyof typeof TAPS;
}

const TAPS = { remove: "take it out", discard: "discard it", guess: "make your guess" };
const WINDS = { E: "East", S: "South", W: "West", N: "North" };
const RULES = {
  riichi: "Japanese (riichi)",
  sanma: "Japanese, for three",
  judge: "the contest judge's",
  taiwanese: "Taiwanese",
};
const LAST = { true: "drawn (tsumo)", false: "a discard (ron)" };
const ASIDE = {
  melds: "Melds",
  indicators: "Dora indicators",
  ura: "Ura indicators",
  seen: "Seen",
  discards: "My discards",
  against: "Discards of rival 1, in riichi",
  against2: "Discards of rival 2, in riichi",
  against3: "Discards of rival 3, in riichi",
  passed: "Passed since a riichi (not counted as seen)",
};
const PARTS = {
  hand: "my hand",
  run: "a called run that it starts",
  "run middle": "a called run around it",
  "run end": "a called run that it ends",
  triplet: "a called triplet",
  kong: "a called kong",
  concealed: "a concealed kong",
  indicators: "dora indicators",
  ura: "ura indicators",
  seen: "tiles seen",
  discards: "my discards",
  against: "a riichi rival's discards",
  against2: "a second rival's",
  against3: "a third rival's",
  passed: "passed since the last riichi",
};

function situation({ fields }: Playground, flags: string[]): HTMLElement {
  const upTo = (most: number) =>
    Object.fromEntries([...Array(most + 1).keys()].map((n) => [n, String(n)]));
  return element(
    "details",
    {},
    element("summary", {}, "The situation, and the rules"),
    box(
      "live-stage",
      box("live-choice", ...flags.map((name) => fields.switch(name, name.replace("_", " ")))),
      box(
        "live-row",
        fields.menu("round", "Round", WINDS),
        fields.menu("seat", "Seat", WINDS),
        fields.menu("draws", "Draws left", upTo(18)),
        fields.menu("honba", "Honba", upTo(9)),
        fields.menu("sticks", "Sticks", upTo(9)),
        fields.menu("norths", "Norths", upTo(4)),
      ),
    ),
    box("live-slot", element("p", { class: "live-refusal" })),
    box("live-row", fields.menu("rules", "Rules", RULES), fields.text("seen", "Tiles seen")),
  );
}

export function mahjong(play: Playground, panel: HTMLElement, { rows, pictures, flags }: Fixtures) {
  const { fields } = play;
  const face = (name: string) => picture(pictures[name] ?? "", name);
  let melds: Table["melds"] = {};
  let tap: Table["tap"] = "remove";

  const rack = (part: string) => {
    const isGuess = () => tap === "guess" && (part === "hand" || part === "offer");
    return new Rack({
      faces: (name) => (melds[name] ?? [name]).map(face),
      label: (name) => `${isGuess() ? "Discard" : "Remove"} ${name}`,
      tap(name) {
        const isGone = !isGuess();
        play.act(isGone ? "remove" : "guess", part, name);
        return isGone;
      },
    });
  };
  const racks = new Map(["hand", "offer", ...Object.keys(ASIDE)].map((p) => [p, rack(p)]));
  const shelf = (part: string, title: string) => {
    const made = box("live-shelf", racks.get(part)?.element ?? "", element("span", {}, title));
    made.dataset.part = part;
    return made;
  };

  const part = menu(PARTS, () => {});
  const adding = (name: string) =>
    button(face(name), () => play.act("add", part.value, name), {
      class: "live-tile",
      "aria-label": `Add ${name}`,
      tabindex: "-1",
    });
  const palette = box("live-palette", ...rows.map((row) => box("live-tiles", ...row.map(adding))));
  roving(palette, "button");
  palette.querySelector("button")?.setAttribute("tabindex", "0");
  const held = box("live-held", shelf("hand", "Tap a tile to take it out"), shelf("offer", "Last"));
  const aside = box(
    "live-aside",
    ...Object.entries(ASIDE).map(([name, title]) => shelf(name, title)),
  );
  const menus = box(
    "live-row live-spread",
    labelled("Tap below to add to", part),
    fields.menu("tsumo", "The last tile is", LAST),
  );

  // A guess was for the hand as it stood.
  const askAgain = {
    get drill() {
      return play.state.drill ? "ask" : "";
    },
  };

  panel.append(
    box(
      "live-row",
      once("Deal", () => play.act("deal")),
      once("Draw", () => play.act("draw")),
      once("Clear", () => play.act("clear")),
      fields.switch("quiz", "Quiz me"),
    ),
    box("live-stage", held, menus),
    play.status,
    box("live-stage", palette, aside),
    fields.text("hand", "The hand as text", 3, askAgain),
    situation(play, flags),
  );

  return (table: Table) => {
    ({ melds, tap } = table);
    for (const [name, each] of racks) each.show(table.racks[name] ?? []);
    held.style.setProperty("--rows", String(Math.ceil(table.places / 7)));
    const hint = held.querySelector("span");
    if (hint) hint.textContent = `Tap a tile to ${TAPS[tap]}`;
  };
}
