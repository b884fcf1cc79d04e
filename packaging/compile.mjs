// node compile.mjs PYODIDE FOLDER: turns the Python in each of FOLDER's zip files into that Pyodide's bytecode.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

const compile = pyodide.runPython(`
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def compile_archive(keep_docstrings):
    # Stored, not deflated: the whole is gzipped for the download, and imports need not inflate.
    with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/compiled.zip", "w") as compiled:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", optimize=0 if keep_docstrings else 2)
                name, content = name + "c", HEADER + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), content)

compile_archive
`);

for (const name of readdirSync(folder).sort()) {
  pyodide.FS.writeFile("/source.zip", readFileSync(join(folder, name)));
  compile(name === "app.zip");
  writeFileSync(join(folder, name), pyodide.FS.readFile("/compiled.zip"));
}
