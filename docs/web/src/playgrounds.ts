import { cube } from "./cube";
import { mahjong } from "./mahjong";
import { maze } from "./maze";
import { Playground } from "./playground";

export function open(host: HTMLElement, libraries: string[]): void {
  const opening = JSON.parse(host.dataset.opening ?? "");
  const controls = { cube, mahjong, maze }[opening.puzzle as "cube" | "mahjong" | "maze"];
  new Playground(host, opening, libraries).open(controls);
}
