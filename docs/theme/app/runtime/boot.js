/** Inside the worker: loads Pyodide and `rules_core`. */

import { watchStart } from "./boot-watch.js";

const ARCHIVE = "/rules_core.zip";

/** @typedef {any} Foreign Pyodide's scripts and Emscripten's module, which come without types. */

/**
 * @typedef {object} Start as `spawn.js` sent it
 * @property {string} runtime the address of the runtime's folder
 * @property {boolean} fresh
 * @property {Record<string, string>} [scripts] other addresses for Pyodide's two scripts
 */

/**
 * @param {Start} start
 * @param {(share: number) => void} onProgress
 * @returns {Promise<(request: string) => string>} `rules_core.bridge.handle`
 */
export function boot({ runtime, fresh, scripts = {} }, onProgress) {
  return watchStart(fresh, onProgress, async (downloaded) => {
    const indexURL = `${runtime}pyodide/`;
    const load = (/** @type {string} */ name) =>
      downloaded(import(scripts[name] ?? indexURL + name));
    const [python, archive] = await Promise.all([
      loadInterpreter(indexURL, load("pyodide.mjs"), load("pyodide.asm.mjs")),
      // Always checked with the host, so that a new page never meets old rules.
      fetch(`${runtime}rules_core.zip`, { cache: "no-cache" }).then((it) => it.arrayBuffer()),
    ]);
    python.FS.writeFile(ARCHIVE, new Uint8Array(archive));
    python._Py_InitializeEx(0);
    return pythonFunction(python, "rules_core.bridge", "handle");
  });
}

/**
 * Lets Pyodide's loader set up the interpreter, and stops it there. It would go on to import its
 * JavaScript interface, asyncio and a hundred other modules, none of which one string in and one
 * string out has any use for.
 * @param {string} indexURL
 * @param {Promise<Foreign>} loader
 * @param {Promise<Foreign>} glue
 * @returns {Promise<Foreign>} Emscripten's module, with CPython's C functions, not yet initialised
 */
async function loadInterpreter(indexURL, loader, glue) {
  const { loadPyodide } = await loader;
  return new Promise((resolve, reject) => {
    loadPyodide({
      indexURL,
      // No package is ever installed, so their list need never arrive.
      lockFileContents: new Promise(() => {}),
      env: { PYTHONHOME: "/", PYTHONPATH: ARCHIVE, PYTHONUTF8: "1" },
      stderr: console.warn,
      createPyodideModule(/** @type {object} */ settings) {
        glue.then((it) => it.default({ ...settings, noInitialRun: true })).then(resolve, reject);
        return new Promise(() => {});
      },
    }).catch(reject);
  });
}

/**
 * @param {Foreign} python
 * @param {string} module
 * @param {string} name of a function from one string to another
 * @returns {(argument: string) => string}
 */
function pythonFunction(python, module, name) {
  /** A null pointer is how the C interface says that an exception was raised. */
  const checked = (/** @type {number} */ pointer) => {
    if (pointer) return pointer;
    throw new Error(takeText(python._PyObject_Repr(python._PyErr_GetRaisedException())));
  };

  /** @param {number} object a `str`, which is released @returns {string} */
  const takeText = (object) => {
    try {
      return python.UTF8ToString(checked(python._PyUnicode_AsUTF8(object)));
    } finally {
      python._Py_DecRef(object);
    }
  };

  /** @param {string} text @param {(pointer: number) => number} use */
  const withText = (text, use) => {
    const pointer = python.stringToNewUTF8(text);
    const result = use(pointer);
    python._free(pointer);
    return checked(result);
  };

  const imported = withText(module, python._PyImport_ImportModule);
  const callable = withText(name, (it) => python._PyObject_GetAttrString(imported, it));
  return (argument) => {
    const given = withText(argument, python._PyUnicode_FromString);
    const answer = python._PyObject_CallOneArg(callable, given);
    python._Py_DecRef(given);
    return takeText(checked(answer));
  };
}
