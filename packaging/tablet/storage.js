// Keeps a folder of Pyodide's in IndexedDB.

// Milliseconds before each new try. After iOS has closed a connection, the first new one may fail too.
const RETRIES = [0, 300];

// By default a browser may report a transaction done before it has reached the disk.
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (stores, mode) {
  return transaction.call(this, stores, mode, { durability: "strict" });
};

/** Loads the folder, and resolves to a function that saves it. */
export async function mountFolder(FS, folder) {
  const { IDBFS } = FS.filesystems;

  // If the connection closes between its reading and its writing, IDBFS throws and never calls back.
  const { reconcile } = IDBFS;
  IDBFS.reconcile = (source, target, done) => {
    try {
      reconcile(source, target, done);
    } catch (error) {
      done(error);
    }
  };

  const syncOnce = (load) => new Promise((done, fail) => FS.syncfs(load, (error) => (error ? fail(error) : done())));

  // A sync copies whole files, those that differ, so a second try can double nothing.
  async function sync(load) {
    for (const pause of RETRIES) {
      try {
        return await syncOnce(load);
      } catch {
        // IDBFS would keep a dead connection for ever.
        IDBFS.quit();
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return syncOnce(load);
  }

  FS.mkdir(folder);
  FS.mount(IDBFS, {}, folder);
  await sync(true);
  return () => sync(false);
}
