// Helpers that the browser tests add to every page. They only look: clicks and keys come from outside.
window.test = {
  /** Resolves with the first truthy result of a function. */
  async until(look) {
    for (let deadline = Date.now() + 60_000, pause = 2; Date.now() < deadline; pause = Math.min(pause * 1.3, 100)) {
      await new Promise((resume) => setTimeout(resume, pause));
      const found = look();
      if (found) return found;
    }
    throw new Error(`timed out; the page says: ${document.body.innerText.slice(0, 600).replaceAll("\n", " ")}`);
  },

  find: (selector, text = "") => [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text)),

  /** Scrolls to an element and returns its middle, unless something covers it there. */
  aim(element) {
    if (!element) return;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = (element.querySelector(".target") ?? element).getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(x, y)) && { x, y };
  },

  /** Picks, by a number below 1, something that the page offers to click. A brisk player ends each step if it can. */
  offer(pick, brisk) {
    if (!document.querySelector(".game[data-busy=false]")) return;
    if (document.querySelector(".outcome")) return { state: "over" };
    const dialog = document.querySelector("dialog");
    const scope = dialog || (brisk && document.querySelector(".panel > footer:has([data-choice])")) || document;
    const all = [...scope.querySelectorAll(dialog ? "[data-choice], .button.danger" : "[data-choice]")];
    const element = all[Math.floor(pick * all.length)];
    if (dialog && !element) return { state: "dialog", ...this.aim(dialog.querySelector(".dialog-close")) };
    if (!element) return document.querySelector(".panel.mine") ? undefined : { state: "waiting" };
    const point = this.aim(element);
    return point && { state: element.closest(".board") ? "board" : "panel", ...point };
  },
};
