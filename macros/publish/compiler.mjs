// Runs a Python script in Pyodide, inside a folder: node compiler.mjs PYODIDE SCRIPT FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL });
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");
pyodide.runPython(readFileSync(script, "utf8"));
