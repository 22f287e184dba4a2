/** The games in IndexedDB: the table's documents, and beside them the last state and who may write. */

/** @typedef {[key: string, body: string, checksum: number]} Row */

/** Two copies of the site on one host keep apart. */
export const NAME = `eightsuits ${new URL("../..", import.meta.url).pathname}`;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => ["documents", "notes"].map((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Safari drops the connection of a page that has been in the background.
      request.result.onclose = () => (opening = null);
      resolve(request.result);
    };
  });
  return opening;
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode @param {(documents: IDBObjectStore, notes: IDBObjectStore) => IDBRequest<Result>} work
 * @param {IDBTransactionDurability} durability @returns {Promise<Result>} Once the transaction is complete.
 */
async function transact(mode, work, durability = "strict") {
  const transaction = (await database()).transaction(["documents", "notes"], mode, { durability });
  const request = work(transaction.objectStore("documents"), transaction.objectStore("notes"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error(transaction.error?.name ?? "Another tab has taken over."));
  });
}

/** Become the only writer, and read everything. @param {string} writer @returns {Promise<Row[]>} */
export const takeOver = (writer) =>
  transact("readwrite", (documents, notes) => notes.put(writer, "writer") && documents.getAll(), "relaxed");

/** All of them reach the disk, or none does. @param {string} writer @param {Row[]} rows */
export const save = (writer, rows) =>
  transact("readwrite", (documents, notes) => {
    const asked = notes.get("writer");
    asked.onsuccess = () => {
      if (asked.result !== writer) return documents.transaction.abort();
      for (const row of rows) row[1] ? documents.put(row, row[0]) : documents.delete(row[0]);
    };
    return asked;
  });

/** @param {string} name @returns {Promise<any>} Undefined if there is none, or storage is refused. */
export const readNote = (name) => transact("readonly", (_, notes) => notes.get(name)).catch(() => {});

/** Nothing is lost if this fails. @param {string} name @param {unknown} value */
export const writeNote = (name, value) =>
  transact("readwrite", (_, notes) => notes.put(value, name), "relaxed").catch(() => {});
