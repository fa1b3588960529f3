/**
 * CPython, out of Pyodide's WebAssembly and its Emscripten script. Pyodide's own loader would go on
 * to import its JavaScript interface, asyncio and a hundred other modules, none of which one string
 * in and one string out has any use for.
 */

const BOOT_ARCHIVE = "/boot.zip";
const PART = "/part";

/**
 * @typedef {object} CPython what we use of Emscripten's module; a number is mostly a pointer
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {WebAssembly.Table} wasmTable
 * @property {Record<string, string>} ENV
 * @property {{writeFile(path: string, content: Uint8Array, options?: object): void}} FS
 * @property {(bytes: number) => void} growMemory
 * @property {(pointer: number) => string} UTF8ToString
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(pointer: number) => void} _free
 * @property {(signals: number) => void} _Py_InitializeEx
 * @property {(object: number) => void} _Py_DecRef
 * @property {() => number} _PyErr_GetRaisedException
 * @property {(name: number) => number} _PyImport_ImportModule
 * @property {(callable: number, argument: number) => number} _PyObject_CallOneArg
 * @property {(object: number, name: number) => number} _PyObject_GetAttrString
 * @property {(object: number) => number} _PyObject_Repr
 * @property {(text: number) => number} _PyUnicode_AsUTF8
 * @property {(text: number) => number} _PyUnicode_FromString
 *
 * @typedef {(settings: object) => Promise<CPython>} Script
 */

/** @param {Promise<Response>} download @returns {Promise<Script>} */
export async function importScript(download) {
  const script = await download;
  // In the copy that opens from a folder the worker has no origin, and WebKit refuses it a blob.
  const address =
    location.protocol === "data:"
      ? `data:text/javascript,${encodeURIComponent(await script.text())}`
      : URL.createObjectURL(await script.blob());
  return (await import(address)).default;
}

/**
 * An interpreter that is still to be initialised, or to be given a snapshot's memory.
 * @param {Promise<Script>} script
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array>} bootArchive
 * @returns {Promise<CPython>}
 */
export async function instantiate(script, wasm, bootArchive) {
  const [create, module, archive] = await Promise.all([script, wasm, bootArchive]);
  // Only the JavaScript interface calls these.
  const unused = { Jsv_GetError_import: () => Symbol(), JsvError_Check: () => false };
  return new Promise((resolve, reject) => {
    create({
      noInitialRun: true,
      printErr: console.warn,
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      preRun: [
        (/** @type {CPython} */ { ENV, FS }) => {
          Object.assign(ENV, { PYTHONHOME: "/", PYTHONPATH: BOOT_ARCHIVE, PYTHONUTF8: "1" });
          FS.writeFile(BOOT_ARCHIVE, archive);
        },
      ],
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} receive
       */
      instantiateWasm(imports, receive) {
        Object.assign(imports.env, unused);
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/** @param {CPython} python @param {Uint8Array} part @returns {string} the edition of the rules */
export function addPart(python, part) {
  python.FS.writeFile(PART, part, { canOwn: true });
  return call(python, "add_part", PART);
}

/**
 * @param {CPython} python
 * @param {"add_part" | "answer" | "count_files_read" | "wake"} name a function of `sitecustomize.py`
 * @returns {string}
 */
export function call(python, name, argument = "") {
  /** @type {number[]} */
  const held = [];

  /** A null pointer is how the C interface says that an exception was raised. */
  const hold = (/** @type {number} */ object) => {
    if (!object) throw new Error(textOf(python._PyObject_Repr(python._PyErr_GetRaisedException())));
    held.push(object);
    return object;
  };

  /** @param {number} object @returns {string} */
  const textOf = (object) => python.UTF8ToString(python._PyUnicode_AsUTF8(object) || hold(0));

  /** @param {string} text @param {(pointer: number) => number} use */
  const withText = (text, use) => {
    const pointer = python.stringToNewUTF8(text);
    const object = use(pointer);
    python._free(pointer);
    return hold(object);
  };

  const module = withText("sitecustomize", python._PyImport_ImportModule);
  const callable = withText(name, (it) => python._PyObject_GetAttrString(module, it));
  const given = withText(argument, python._PyUnicode_FromString);
  const answer = textOf(hold(python._PyObject_CallOneArg(callable, given)));
  for (const object of held) python._Py_DecRef(object);
  return answer;
}
