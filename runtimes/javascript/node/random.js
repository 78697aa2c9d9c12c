// Random numbers that follow a seed.
import { imul } from "../primordials.js";

/**
 * The generator is sfc32. Its state is filled by a hash of the seed, so that the seeds 1 and 2 have nothing in common.
 * @param {number} seed
 * @returns {() => number} A stand-in for `Math.random`.
 */
export function seededRandom(seed) {
  let [a, b, c, counter] = [1, 2, 3, 4].map((part) => mix(mix(seed) + imul(part, 0x9e3779b9)));

  function next() {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  // A number between 0 and 1 has 53 bits: 27 from one draw, and 26 from the next.
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

/**
 * The last step of MurmurHash3, in which each bit of the input changes about half of the output.
 * @param {number} word
 */
function mix(word) {
  let bits = imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
