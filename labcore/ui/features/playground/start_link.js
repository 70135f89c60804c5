// `?start=` names one of the lab's scripts. The address keeps the name for as long as the editor holds that script.

import { LinkedBar } from "../../widgets/editor/linked_bar.js";

export default class extends LinkedBar {
  rest = 400;

  addressOf({ code }) {
    const { query, value } = this.data.link;
    return code === value?.code ? query : {};
  }
}
