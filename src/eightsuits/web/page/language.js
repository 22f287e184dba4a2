/** Messages in the player's language: the page's own, and those that the table sends as data. */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{language: string, messages: Record<string, string[]>, plurals: number[]}} Catalogue */

const CONTEXT = "\x04";
/** @type {Catalogue} */
let catalogue = { language: "en", messages: {}, plurals: [] };

/** @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = chosen;
}

/** The tag of the language that is shown, for `Intl`. It has the browser's region, so British dates stay British. */
export const language = () =>
  globalThis.navigator?.languages?.find((tag) => tag.replace(/-[A-Z]{2}$/, "") === catalogue.language) ??
  catalogue.language;

/** @param {string} key @param {string | undefined} many @param {Values} values */
function shown(key, many, values) {
  const forms = Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : null;
  const n = many ? Math.abs(Number(values.n)) : 1;
  const english = many && n !== 1 ? many : key.slice(key.indexOf(CONTEXT) + 1);
  const form = forms?.[many ? catalogue.plurals[Math.min(n, 100 + (n % 100))] : 0] ?? english;
  return form.replace(/\{(\w+)\}/g, (place, name) =>
    name === "n" ? values.n.toLocaleString(language()) : String(values[name] ?? place),
  );
}

/** A value is a name, a number or another message, and never a clause. @param {string} text @param {Values} values */
export const msg = (text, values = {}) => shown(text, undefined, values);

/** For English that means different things in different places. @param {string} context @param {string} text @param {Values} values */
export const msgIn = (context, text, values = {}) => shown(context + CONTEXT + text, undefined, values);

/** @param {string} one @param {string} many @param {number} n @param {Values} values */
export const plural = (one, many, n, values = {}) => shown(one, many, { n, ...values });

/** @typedef {string | null | undefined | false} Part */
/** @param {Part[]} parts @param {(first: string, second: string) => string} join */
function joined(parts, join) {
  const [first = "", ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((most, next) => join(most, next), first);
}

/** One after another, leaving out those that are empty. @param {Part[]} whole */
export const sentences = (...whole) =>
  joined(whole, (first, second) => msgIn("two sentences", "{first} {second}", { first, second }));

/** @param {Part[]} labels */
export const dotted = (...labels) =>
  joined(labels, (first, second) => msgIn("two labels", "{first} · {second}", { first, second }));

/** The table's JSON, with each of its messages as a string. @param {string} json */
export const readAnswer = (json) =>
  JSON.parse(json, (_, it) => (typeof it?.$msg === "string" ? shown(it.$msg, it.many, it.values ?? {}) : it));

/** The words in index.html are messages too. */
function translatePage() {
  document.documentElement.lang = language();
  for (const element of document.body.querySelectorAll("*")) {
    for (const node of [...element.childNodes, ...element.attributes]) {
      const isWords = node instanceof Attr ? ["title", "aria-label"].includes(node.name) : node instanceof Text;
      if (isWords) node.nodeValue = (node.nodeValue ?? "").replace(/\S(.*\S)?/, (text) => msg(text));
    }
  }
}

/** Loads the first of the browser's languages that there is. English needs no file. */
async function chooseLanguage() {
  // The site lists its languages, and a server is asked.
  const known = document.documentElement.dataset.languages?.split(" ");
  for (const tag of new Set(navigator.languages.flatMap((it) => [it, it.split("-")[0]]))) {
    if (tag.split("-")[0] === "en") return;
    if (known && !known.includes(tag)) continue;
    const response = await fetch(new URL(`language/${tag}.json`, import.meta.url)).catch(() => null);
    if (response?.ok) {
      useCatalogue(await response.json());
      return translatePage();
    }
  }
}

// Awaited, so that the modules that import this can make messages as they load.
if (globalThis.document) await chooseLanguage();
