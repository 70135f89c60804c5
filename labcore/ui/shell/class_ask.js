// Asks a poll from any page, so that the instructor need not leave the projector's.
import * as address from "../../workbench/assets/address.js";
import { button, h } from "../../workbench/assets/dom.js";
import * as places from "./class_places.js";

// The run that settles a question is the one on the screen, with its results revealed.
function revealed(place) {
  const query = new URLSearchParams(place?.query);
  if (query.has("present.hide")) query.set("present.shown", "true");
  return place && { ...place, query: query.toString() };
}

// A step is judged on the built-in archive. With uploaded documents (see catch_up.js), only the path shows that run.
const needsPath = () => places.here().page === "path" || document.cookie.split("; ").includes("lab_corpus=1");

// It is built once, so what was typed outlasts closing it.
export class AskDialog {
  constructor(bar) {
    this.bar = bar;
    [this.question, this.options, this.step] = [h("input", { type: "text", maxlength: 300 }), h("textarea", { rows: 4 }), h("select")];
    this.problem = h("p.lab-bad", { role: "alert" });
    this.element = h("dialog.class-ask");
  }

  async open(word) {
    const { steps, earlier } = await this.bar.ask("questions").catch(() => ({ steps: [], earlier: [] }));
    const chosen = address.get("at") ?? this.step.value;
    this.step.replaceChildren(...steps.map(([id, title]) => h("option", { value: id }, id === chosen && { selected: "" }, title)));
    this.problem.textContent = "";
    const own = async () => {
      const place = revealed(this.bar.shareable());
      if (await this.send("ask", { question: this.question.value, options: this.options.value.split("\n"), place })) this.question.value = this.options.value = "";
    };
    const again = ({ id: poll, question }) => h("p", h("span", question),
      button("class-plain", word("reopen"), () => this.send("reopen", { poll })),
      button("class-plain", word("settle_now"), async () => (await this.send("settle", { poll })) && this.bar.state.poll?.runs && this.bar.follow()));
    this.element.setAttribute("aria-label", word("ask"));
    this.element.replaceChildren(...h("",
      button("class-hide", "×", () => this.element.close(), { "aria-label": word("dismiss") }),
      h("label", word("question"), this.question), h("label", word("options"), this.options),
      button("class-primary", word("ask_own"), own),
      h("label", word("from_path"), this.step),
      button("class-plain", word("ask_step"), () => this.send("ask", { step: this.step.value, on_path: needsPath() })),
      this.problem,
      earlier.length > 0 && h("section", h("b", word("unsettled")), earlier.map(again))).children);
    document.querySelector(".stApp").append(this.element);
    if (!this.element.open) this.element.showModal();
    this.question.focus();
  }

  async send(action, order) {
    const sent = await this.bar.order(action, order);
    [this.problem.textContent, this.bar.problem] = [this.bar.problem ?? "", null];
    if (sent) this.element.close();
    return sent;
  }
}
