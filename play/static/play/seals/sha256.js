/** SHA-256, after FIPS 180-4. Browsers offer their own only over HTTPS, which a hall lacks. */

const BLOCK = 64;
const PRIMES = firstPrimes(64);
const START = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2));
const ROUNDS = PRIMES.map((prime) => fractionOfRoot(prime, 3));

/**
 * @param {string} text Hashed as UTF-8.
 * @returns {string} 64 hexadecimal digits.
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let state = START;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK) {
    state = compress(state, schedule(message, offset));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * The bytes, a one bit, zeros, and the length in bits, in whole blocks.
 * @param {Uint8Array} bytes
 */
function padded(bytes) {
  const whole = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  whole.set(bytes);
  whole[bytes.length] = 0x80;
  const message = new DataView(whole.buffer);
  message.setBigUint64(whole.length - 8, BigInt(bytes.length * 8));
  return message;
}

/**
 * @param {DataView} message
 * @param {number} offset
 */
function schedule(message, offset) {
  const words = new Uint32Array(ROUNDS.length);
  for (let n = 0; n < 16; n++) words[n] = message.getUint32(offset + 4 * n);
  for (let n = 16; n < words.length; n++) {
    const [far, near] = [words[n - 15], words[n - 2]];
    const mixed = (turns(far, 7, 18) ^ (far >>> 3)) + (turns(near, 17, 19) ^ (near >>> 10));
    words[n] = words[n - 16] + words[n - 7] + mixed;
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, n) => {
    const first = h + turns(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + words[n];
    const second = turns(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
  }, state);
  return state.map((word, n) => (word + mixed[n]) >>> 0);
}

/**
 * The exclusive or of the word's rotations to the right.
 * @param {number} word
 * @param {...number} distances
 */
function turns(word, ...distances) {
  return distances.reduce((sum, bits) => sum ^ ((word >>> bits) | (word << (32 - bits))), 0);
}

/**
 * The first 32 bits after the point. In whole numbers, as `Math.cbrt` may differ by browser.
 * @param {number} number Below 512.
 * @param {number} degree
 */
function fractionOfRoot(number, degree) {
  const scaled = BigInt(number) << BigInt(32 * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** BigInt(degree) <= scaled) root |= bit;
  }
  return Number(BigInt.asUintN(32, root));
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes;
}
