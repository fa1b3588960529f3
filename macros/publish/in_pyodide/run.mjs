// Runs a Python script in Pyodide, inside a folder: node run.mjs PYODIDE SCRIPT FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
// Columns in tracebacks only make the bytecode larger.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");
pyodide.runPython(readFileSync(script, "utf8"));
