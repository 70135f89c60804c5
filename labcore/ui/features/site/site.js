// The static site's frame, its home page and an experiment's page. writing.py writes what it reads.
import "../../shell/address_buttons.js";
import * as address from "../../../workbench/assets/address.js";
import { button, h, words } from "../../../workbench/assets/dom.js";
import { Progress } from "./kept_progress.js";
import { recordedBench, written } from "./recorded_bench.js";
import { Path } from "./site_path.js";

const { name: page, languages: listed } = document.body.dataset;
const languages = listed.split(" ");
const progress = new Progress();
const wishes = [address.get("lang"), progress.read("language"), ...navigator.languages, "en"];
const language = wishes.map((wish) => wish?.toLowerCase().split(/[-_]/)[0]).find((code) => languages.includes(code));
const data = await (await fetch(new URL(`lab/${language}.json`, address.root), { cache: "no-cache" })).json();
const say = words({ ...data.strings, ...data.words });
// Not every host serves a folder's index by itself.
const hrefOf = (name, query) => new URL(`${name && `${name}/`}index.html?${address.queryOf({ lang: language, ...query })}`, address.root).href;
const site = { ...data, language, say, progress, hrefOf };

function switchTo(code) {
  progress.write("language", code);
  address.change({ lang: code }, { quiet: true });
  location.reload();
}

function menu() {
  const links = [["", say("page.home")], ["path", say("page.path")], ...data.experiments.map(({ id, title }) => [id, title])];
  return h("nav.site-menu",
    links.map(([name, title]) => h("a", { href: hrefOf(name) }, name === page && { "aria-current": "page" }, title)),
    h("span", languages.map((code) => button("lab-button", code.toUpperCase(), () => switchTo(code), { "aria-pressed": code === language }))));
}

function home(main) {
  const next = data.steps.find(({ id }) => !progress.mark(id));
  const done = data.steps.filter(({ id }) => progress.mark(id)).length;
  const start = done ? say("home.resume", { title: next?.title ?? say("reflect.title") }) : say("home.start");
  main.append(h(".site-home",
    h("h1", data.title), written(data.about),
    h("p.site-row", h("a.lab-button.lab-primary", { href: hrefOf("path") }, `${start} →`), h("span.lab-soft", say("site.done", { done, total: data.steps.length }))),
    h(".lab-sections", data.experiments.map(({ id, title, blurb }) => h("a.lab-section", { href: hrefOf(id) }, h("h2", title), h("p.lab-soft", blurb)))),
    h("h2", say("summary.data")), h("p", say("site.progress")), progress.exportButton(site),
    h("h2", say("site.needs_lab")), h("ul", data.words["site.needs"].map((line) => h("li", line)))));
}

function experiment(main) {
  const shown = data.experiments.find(({ id }) => id === page);
  document.title = `${shown.title} · Superstep Lab`;
  main.append(h("header.site-row", h("h1", shown.title), h("span.lab-soft", shown.blurb)));
  recordedBench(main, shown, site);
}

const main = h("main");
document.documentElement.lang = language;
document.body.replaceChildren(address.isOn("embed") ? "" : menu(), main, h("footer.lab-soft", say("site.footer"), " ", h("a", { href: hrefOf("") }, say("site.needs_lab"))));
if (page === "path") new Path(main, site).show();
else (page ? experiment : home)(main);
