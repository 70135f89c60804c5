// The class, on every page. An instructor's tab reports where it is; a learner's listens, and follows.

import { isOn, root } from "../../workbench/assets/address.js";
import { AskDialog } from "./class_ask.js";
import * as places from "./class_places.js";
import { answers, pollCard } from "./class_poll.js";
import { button, h } from "../../workbench/assets/dom.js";

const TICK = 200;
const PAUSES = { learner: 400, instructor: 1000, visitor: 10000, idle: 10000 }; // a learner's request waits on the server
const RETRY = 1500;
const MEMORY = "lab-class";
const EMBEDDED = isOn("embed"); // an experiment inside another page is no part of the class

class ClassBar {
  constructor() {
    this.private = [];
    this.state = { role: "idle" };
    this.element = h("aside.class-bar");
    this.asking = new AskDialog(this);
    try {
      this.kept = JSON.parse(sessionStorage.getItem(MEMORY)) ?? {};
    } catch {
      this.kept = {}; // storage can be blocked
    }
    this.page = places.here().page;
    document.addEventListener("visibilitychange", () => this.listen());
    addEventListener("focus", () => (this.reported = null)); // of two windows, the one in use leads
    setInterval(() => this.tick(), TICK);
  }

  update(data) {
    if (JSON.stringify(data) === JSON.stringify(this.data)) return;
    this.data = data;
    this.listen();
  }

  shareable() {
    const here = places.here();
    return this.private.includes(here.page) ? null : here;
  }

  keep(changes) {
    Object.assign(this.kept, changes);
    try {
      sessionStorage.setItem(MEMORY, JSON.stringify(this.kept));
    } catch { /* then it lasts until a reload */ }
  }

  async ask(action, query, options) {
    const response = await fetch(new URL(`lab/class/${action}?${new URLSearchParams({ lang: this.data.language, ...query })}`, root), options);
    const told = await response.json();
    if (!response.ok) throw Object.assign(new Error(told.refused), { refused: told.refused });
    return told;
  }

  // A hidden tab stops listening, since a browser has only six connections to a server.
  async listen() {
    this.listening?.abort();
    const { signal } = (this.listening = new AbortController());
    let seen = "";
    while (!signal.aborted && !document.hidden) {
      let pause = RETRY;
      try {
        if (this.wordsFor !== this.data.language) {
          const { words, ...rules } = await this.ask("words", {}, { signal });
          Object.assign(this, { ...rules, words, wordsFor: this.data.language });
        }
        const { orders } = this;
        const state = await this.ask("state", { seen }, { signal });
        // An answer that crossed one of this tab's own orders may be out of date.
        if (orders === this.orders || state.role === "learner") this.receive(state);
        [seen, pause, this.offline] = [`${state.id}.${state.revision}`, PAUSES[state.role], false];
      } catch (error) {
        if (!signal.aborted) [seen, this.offline] = ["", error.refused ?? true];
      }
      this.draw();
      await new Promise((done) => setTimeout(done, pause));
    }
  }

  // One at a time, so that the last choice is the one that is stored.
  order(action, body = {}) {
    const options = { method: "POST", headers: { "X-Lab-Class": "1", "Content-Type": "application/json" }, body: JSON.stringify(body) };
    return (this.orders = Promise.resolve(this.orders).then(async () => {
      try {
        const told = await this.ask(action, {}, { ...options, signal: AbortSignal.timeout(30000) });
        if (told.role) this.receive(told);
        this.problem = null;
      } catch (error) {
        if (action !== "move") this.problem = error.refused ?? this.words.not_sent;
      }
      return !this.problem;
    }));
  }

  receive(state) {
    if (state.id === this.state.id && state.revision < this.state.revision) return;
    if (state.revision !== this.state.revision) this.problem = null;
    if (state.poll?.open && state.poll.id === this.voted?.poll) state.poll.mine ??= this.voted.option;
    this.state = state;
    if (state.role !== "learner") return;
    const news = { room: state.id, summons: state.summons, place: JSON.stringify(state.place) };
    const newcomer = this.kept.room !== state.id;
    const summoned = this.kept.summons !== state.summons;
    const moved = this.kept.place !== news.place;
    this.keep({ ...news, wandering: this.kept.wandering && !summoned && !newcomer });
    // Someone who has just joined is reading their personal code, and someone who opened a link wants that link.
    if (newcomer ? places.here().page === "" : (summoned || moved) && !this.kept.wandering) this.follow();
  }

  follow() {
    this.keep({ wandering: false });
    if (!this.state.place) return;
    places.go(this.state.place);
    this.page = this.state.place.page;
  }

  tick() {
    const { role, leading, place } = this.state;
    const { page } = places.here();
    if (role === "learner" && place && page !== this.page && page !== place.page) this.keep({ wandering: true });
    this.page = page;
    if (role === "instructor" && leading && !document.hidden) this.report();
    this.draw();
  }

  async report() {
    const place = this.shareable();
    if (!place || this.reporting || this.offline || JSON.stringify(place) === this.reported) return;
    [this.reporting, this.reported] = [true, JSON.stringify(place)];
    await this.order("move", { place });
    this.reporting = false;
  }

  pollActions({ id: poll }, stage) {
    return {
      hide: () => this.keep({ hidden: stage }),
      vote: async (option) => {
        if (!(await this.order("vote", { poll, option }))) return;
        this.voted = { poll, option };
        if (this.state.poll?.id === poll) this.state.poll.mine = option;
      },
      mark: (option) => this.order("mark", { poll, option }),
      settle: async () => (await this.order("settle", { poll })) && this.state.poll?.runs && this.follow(),
      putAway: () => this.order("put_away", { poll }),
    };
  }

  controls(word, away) {
    const { role, leading, place, members } = this.state;
    const action = (kind, key, act) => button(kind, word(key), act, { "data-focus": key, title: word(`${key}_help`) });
    const lead = () => this.order("lead", { place: this.shareable() });
    const ask = action("class-plain", "ask", () => this.asking.open(word));
    if (role === "visitor") return action("class-primary", "join", () => places.go({ page: "classroom", query: "", step: null }));
    if (role === "instructor" && !leading) return [h("span", word("members", { count: members })), ask, action("class-primary", "lead", lead)];
    if (role === "instructor") return [h("span.class-live", word("leading")), ask, action("class-plain", "summon", lead), action("class-plain", "stop", () => this.order("stop"))];
    if (!leading) return h("span", this.state.title);
    if (this.kept.wandering || (place && away)) return action("class-primary", "come_back", () => this.follow());
    return [h("span.class-live", word("following")), action("class-plain", "wander", () => this.keep({ wandering: true }))];
  }

  draw() {
    if (!this.words) return;
    if (!this.element.isConnected) document.querySelector(".stApp")?.append(this.element);
    const { state, problem, offline } = this;
    const away = state.role === "learner" && state.place && !places.isAt(state.place);
    const look = JSON.stringify([{ ...state, revision: 0, place: 0 }, this.kept.hidden, this.kept.wandering, this.wordsFor, this.page, away, problem, offline]);
    if (look === this.look) return;
    this.look = look;
    const word = (key, values = {}) => this.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
    const { poll } = state;
    const stage = poll && [poll.id, poll.open, poll.outcome].join();
    const reopen = poll && this.kept.hidden === stage && button("class-plain",
      state.role === "instructor" ? `${word("poll")} ${answers(poll)}/${state.members}` : word("poll"), () => this.keep({ hidden: null }), { "data-focus": "hide" });
    const trouble = () => h("span.lab-bad", { role: "status", title: offline === true ? "" : offline }, word(offline === true ? "offline" : "no_database"));
    const focused = this.element.contains(document.activeElement) && document.activeElement.dataset.focus;
    this.element.hidden = state.role === "idle" || (state.role === "visitor" && this.page === "classroom" && !state.removed);
    document.documentElement.classList.toggle("lab-polling", Boolean(poll && !reopen));
    this.element.dataset.role = state.role;
    this.element.replaceChildren(...h("",
      h(".class-pill", offline ? trouble() : state.role !== "idle" && this.controls(word, away), reopen),
      state.removed && h("p.class-problem", { role: "alert" }, button("class-hide", "×", () => this.order("dismiss"), { "aria-label": word("dismiss") }), word(state.removed)),
      problem && h("p.class-problem", { role: "alert" }, problem),
      poll && !reopen && pollCard(state, word, this.pollActions(poll, stage))).children);
    if (focused) this.element.querySelector(`[data-focus="${focused}"]`)?.focus();
  }
}

let bar; // there is one a tab, and it outlives the pages

export default class {
  update({ language, changed }) {
    if (!EMBEDDED) (bar ??= new ClassBar()).update({ language, changed });
  }
}
