/** Fetches the files of `runtime/`. They come gzipped, so no host has to compress or to know a type. */

/**
 * @typedef {object} Source
 * @property {string} runtime the address of the runtime's folder
 * @property {Record<string, string>} [addresses] other addresses for its files
 * @property {boolean} [fresh] whether to pass the browser's caches by
 */

export class Downloads {
  /** Why a file did not arrive, as opposed to arriving damaged. */
  lost = "";
  /** @type {Map<string, number>} bytes so far */
  #arrived = new Map();
  /** @type {Record<string, number>} */
  #sizes = {};
  #source;
  #onProgress;

  /** @param {Source} source @param {(share: number) => void} onProgress */
  constructor(source, onProgress) {
    this.#source = source;
    this.#onProgress = onProgress;
  }

  /** Names the rules and the interpreter that the site has now. @returns {Promise<string>} */
  async edition() {
    const { edition, sizes } = await (await this.#fetch("edition.json")).json();
    this.#sizes = sizes;
    return edition;
  }

  /** @param {string} name @param {string} [type] */
  async unpacked(name, type = "application/octet-stream") {
    this.#arrived.set(name, 0);
    const reader = (await this.#fetch(name)).body?.getReader();
    const counted = new ReadableStream({
      pull: async (stream) => {
        const part = await reader?.read().catch((fault) => this.#lose(name, fault.message));
        if (!part?.value) return stream.close();
        this.#count(name, part.value.length);
        stream.enqueue(part.value);
      },
    });
    const body = counted.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  }

  /** @param {string} name */
  async bytes(name) {
    return new Uint8Array(await (await this.unpacked(name)).arrayBuffer());
  }

  /** @param {string} name */
  async #fetch(name) {
    const { runtime, addresses, fresh } = this.#source;
    // Always checked with the host, so that a new page never meets old rules.
    const response = await fetch(addresses?.[name] ?? runtime + name, {
      cache: fresh ? "reload" : "no-cache",
    }).catch((fault) => this.#lose(name, fault.message));
    return response.ok ? response : this.#lose(name, `HTTP ${response.status}`);
  }

  /** @param {string} name @param {number} bytes */
  #count(name, bytes) {
    this.#arrived.set(name, (this.#arrived.get(name) ?? 0) + bytes);
    let [arrived, expected] = [0, 0];
    for (const [each, count] of this.#arrived) {
      arrived += count;
      expected += this.#sizes[each] ?? Number.POSITIVE_INFINITY;
    }
    this.#onProgress(Math.min(arrived / expected, 1));
  }

  /** @param {string} name @param {string} cause @returns {never} */
  #lose(name, cause) {
    this.lost = `${name}: ${cause}`;
    throw new Error(this.lost);
  }
}
