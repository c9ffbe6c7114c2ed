// The files that Python needs. Their addresses change with their contents, so the build fills them in.

declare const FILES: string;

const files: Record<string, { address: string; size: number }> = JSON.parse(FILES);

export const names = Object.keys(files);
export const sizeOf = (name: string) => files[name]?.size ?? 0;
const addressOf = (name: string) => new URL(files[name]?.address ?? name, import.meta.url);

export async function download(name: string, count: (bytes: number) => void): Promise<Uint8Array> {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${name} could not be fetched`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** An import cannot wait for a promise, and a worker is allowed to block. */
export function downloadNow(name: string): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
