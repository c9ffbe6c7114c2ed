// How a page tells a busy worker to give up. Such a worker reads no messages, and a static host
// cannot give it shared memory. But it can see whether an address that the page made still works.

const SIGINT = 2;
const PAUSE = 50; // milliseconds between two looks
const LONGER_PAUSE = 200; // between two interrupts, so that the code has time to clean up

export const newLifeline = () => URL.createObjectURL(new Blob());
export const cut = (lifeline: string) => URL.revokeObjectURL(lifeline);

export function holds(lifeline: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", lifeline, false);
  try {
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

/** Stands in for Pyodide's interrupt buffer, whose first item Python keeps reading and clearing. */
export function interruptBuffer(lifeline: string): Int32Array {
  let due = Date.now() + PAUSE;
  let isCut = false;
  const buffer = {
    get 0() {
      if (Date.now() < due) return 0;
      isCut ||= !holds(lifeline);
      due = Date.now() + (isCut ? LONGER_PAUSE : PAUSE);
      return isCut ? SIGINT : 0;
    },
    set 0(_) {},
  };
  return buffer as unknown as Int32Array;
}
