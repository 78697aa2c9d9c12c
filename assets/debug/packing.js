// Converts a program to and from the form that it has in a link: UTF-8, raw DEFLATE, base64url.

/** Unpacking stops at this limit, because a short link can unpack to a text of any length. */
const MOST_BYTES = 16 * 2 ** 20;

/** @param {string} text */
export async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} code */
export async function unpack(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new RangeError("the program is too long");
      stream.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit)).text();
}
