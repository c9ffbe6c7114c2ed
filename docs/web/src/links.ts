// The workbench's model in the address. A checksum comes last, so a link that is cut short shows it.

import { Address } from "./address";

export type Model = { code: string; args: string; on: string };

const LONGEST = 50_000; // characters after the #
const LIMIT = `${LONGEST.toLocaleString("en")} characters`;
const address = new Address({ code: "", args: "", on: "", check: "" });

/** FNV-1a. It finds accidents, and says nothing of who wrote the link. */
function checksum({ code, args, on }: Model): string {
  const bytes = new TextEncoder().encode([code, args, on].join("\0"));
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (sum >>> 0).toString(16);
}

/** The model in the address, or else what is wrong with it. */
export function readLink(): Model | string {
  const { code = "", args = "", on = "", check } = address.read();
  if (location.hash.length - 1 > LONGEST) return `This link is too long: the limit is ${LIMIT}.`;
  const model = { code, args, on };
  return check === checksum(model) ? model : "This link is damaged or cut short. Ask for it again.";
}

/** What kept the model out of the address, if anything. */
export function writeLink(model: Model, inPlace: boolean): string {
  const state = { ...model, check: checksum(model) };
  if (String(new URLSearchParams(state)).length > LONGEST) {
    return `This model does not fit in a link of ${LIMIT}, so a reload will not keep it.`;
  }
  address.write(state, inPlace);
  return "";
}
