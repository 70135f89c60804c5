// Fetches runs' views, keeps the last few, and fetches likely ones ahead while nobody is waiting.

const KEPT_CHARACTERS = 12e6;
const AT_ONCE = 2;
const MOST_AHEAD = 12;

const kept = new Map();
const underWay = new Map();
let ahead = { urls: [], request: null };

export class NotServed extends Error {}

// A file host sends a recorded view as it was packed.
const textOf = (response) => (response.url.endsWith(".view") ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response).text();

function keep(url, text) {
  const [about, view] = text.split("\n");
  const found = { ...JSON.parse(about), view, url };
  kept.delete(url);
  kept.set(url, found);
  let size = 0;
  for (const [old, { view }] of [...kept].reverse()) if ((size += view.length) > KEPT_CHARACTERS && old !== url) kept.delete(old);
  return found;
}

export function atHand(url) {
  const found = kept.get(url);
  if (found && kept.delete(url)) kept.set(url, found);
  return found;
}

// Null if it was no longer wanted by its turn. A held button would otherwise start a run for every value that it passes.
export async function fetchView(url, stillWanted) {
  stopAhead();
  while (!underWay.has(url) && underWay.size >= AT_ONCE) {
    await Promise.race(underWay.values()).catch(() => {});
    if (!stillWanted()) return null;
  }
  if (!underWay.has(url)) {
    underWay.set(url, fetch(url, { priority: "high" }).then(async (response) => {
      if (response.ok) return keep(url, await textOf(response));
      throw new (response.status <= 500 ? NotServed : Error)(response.status); // above 500, a proxy has lost the server
    }).finally(() => underWay.delete(url)));
  }
  return underWay.get(url);
}

export function stopAhead() {
  ahead.request?.abort();
  ahead = { urls: [], request: null };
}

// One at a time, the likeliest first, until the server says that it has no time to spare.
export async function fetchAhead(urls) {
  const own = ahead;
  own.urls = [...new Set([...urls, ...own.urls])].slice(0, MOST_AHEAD);
  if (own.request || navigator.connection?.saveData) return;
  own.request = new AbortController();
  try {
    while (own === ahead && own.urls.length && !underWay.size && !document.hidden) {
      const url = own.urls.shift();
      if (kept.has(url)) continue;
      const response = await fetch(url, { signal: own.request.signal, priority: "low", headers: { "X-Lab-Ahead": "1" } });
      if (response.status !== 200) break;
      keep(url, await textOf(response));
    }
  } catch { /* it will be fetched if it is wanted */ }
  if (own === ahead) ahead = { urls: [], request: null };
}
