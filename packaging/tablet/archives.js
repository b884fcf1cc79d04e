// Puts the app and its libraries where Pyodide imports them.

export const ARCHIVES = ["libraries.zip", "babel.zip", "app.zip"];
export const PYTHONPATH = "/app:/libraries.zip";

/** `contents` holds the bytes of each of ARCHIVES. */
export function installArchives(pyodide, contents) {
  ARCHIVES.forEach((name, index) => pyodide.FS.writeFile(`/${name}`, contents[index]));
  pyodide.runPython(`
    import gc, importlib, zipfile
    gc.disable()  # until in_browser.py has started: importing makes no garbage, only work for the collector
    zipfile.ZipFile("/app.zip").extractall("/app")
    importlib.invalidate_caches()

    from unzipping import unzip_on_import
    unzip_on_import("babel", "/babel.zip", "/app")
  `);
}
