// node in_pyodide.mjs FOLDER SCRIPT: runs a Python script as the tablet would, on the files of the site in FOLDER.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(folder, name)));
const { loadPyodide } = await load("pyodide/pyodide.mjs");
const { ARCHIVES, installArchives, PYTHONPATH } = await load("archives.js");

const pyodide = await loadPyodide({ stdLibURL: join(folder, "python/stdlib.zip"), env: { PYTHONPATH } });
installArchives(pyodide, ARCHIVES.map((name) => readFileSync(join(folder, "python", name))));
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
