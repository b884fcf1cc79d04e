// Finds things in Flutter's semantics tree. The tree takes no touch, so a touch goes through Flutter's hit test.

window.finding = (() => {
  const FIELDS = "input, textarea";
  const CONTROLS = `[role=button], [role=checkbox], ${FIELDS}`;
  const CHOSEN = "[aria-current=true], [aria-selected=true], [aria-checked=true]";
  const ARROWS = '[flt-semantics-identifier^="more "]';

  const host = () => document.querySelector("flt-semantics-host");
  const identifier = (node) => node.getAttribute("flt-semantics-identifier");
  const named = (name) => host()?.querySelector(`[flt-semantics-identifier="${CSS.escape(name)}"]`);
  const squeezed = (words) => words.replace(/\s+/g, " ").trim();

  /** What a screen reader would say: a node's label if it has one, and its own text. */
  function words(node) {
    const own = [...node.childNodes].filter((child) => child.nodeType === 3 || child.tagName === "SPAN");
    const parts = [node.getAttribute("aria-label"), node.value, ...own.map((child) => child.textContent)];
    return parts.filter((part) => part && typeof part === "string").join(" ");
  }

  function text(within) {
    const loading = document.querySelector("#loading[open]");
    if (loading) return loading.innerText;
    const root = within ? named(within) : host();
    const nodes = root ? [root, ...root.querySelectorAll(`:not(span, ${ARROWS})`)] : [];
    return nodes.map(words).filter(Boolean).join("\n");
  }

  const isUp = () => !document.querySelector("#loading[open]") && Boolean(host()?.querySelector("[role=button], span"));

  // An absence counts only once the app is up.
  const has = ([phrase, within, wanted]) =>
    (wanted || isUp()) && squeezed(text(within)).includes(squeezed(phrase)) === wanted;

  /** All that a tap can change: words, and which buttons are chosen. */
  function state(withTip = true) {
    const tip = withTip ? "" : text("tip");
    return text().replace(tip, "").trim() + [...host().querySelectorAll(CHOSEN)].map(identifier).join();
  }

  const box = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return { left, top, right, bottom };
  };

  /** Where a node is, and the part of the screen through which it is seen. */
  function place(node) {
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    let scrolls = false;
    let isStale = false;
    for (let outer = node.parentElement; outer !== host(); outer = outer.parentElement) {
      const isList = outer.querySelector(":scope > flt-semantics-scroll-overflow");
      const edges = box(outer);
      // A new list says only a frame later that it is one, and until then has rows below its own end.
      if (!isList && !(edges.bottom > edges.top && box(node).top >= edges.bottom)) continue;
      for (const edge of ["left", "top"]) view[edge] = Math.max(view[edge], edges[edge]);
      for (const edge of ["right", "bottom"]) view[edge] = Math.min(view[edge], edges[edge]);
      if (!isList) continue;
      scrolls = true;
      // Where a list comes back into the tree, Flutter leaves out how far it is scrolled, until it scrolls again.
      const arrows = [...host().querySelectorAll('[flt-semantics-identifier="more above"]')].map(box);
      isStale ||= outer.scrollTop === 0 && arrows.some(({ top }) => Math.abs(top - edges.top) < 4);
    }
    const role = node.matches(FIELDS) ? "field" : node.matches(CHOSEN) ? "chosen" : node.matches("[flt-tappable]") ? "live" : "idle";
    const isInPrompt = Boolean(node.closest("[flt-semantics-identifier=prompt]"));
    return { name: identifier(node) ?? words(node), box: box(node), view, scrolls, is_stale: isStale, role, is_in_prompt: isInPrompt };
  }

  const controls = () => (isUp() ? [...host().querySelectorAll(CONTROLS)] : []);

  /** By identifier, or else by all its words; or by a pattern of either. Of several, the first. */
  function find({ name, pattern, field }) {
    const fits = (said) => said && (pattern ? new RegExp(pattern).test(said) : squeezed(said) === squeezed(name));
    const nodes = controls().filter((node) => node.matches(FIELDS) === Boolean(field));
    const node =
      nodes.find((node) => fits(identifier(node))) ??
      nodes.find((node) => fits(words(node))) ??
      (name && isUp() && named(name));
    return node && place(node);
  }

  /** On a phone, Flutter takes only a click in the very middle to be a screen reader's. */
  function askForTree() {
    const placeholder = document.querySelector("flt-semantics-placeholder");
    if (!placeholder) return;
    const { left, top, right, bottom } = box(placeholder);
    const middle = { clientX: (left + right) / 2, clientY: (top + bottom) / 2 };
    placeholder.dispatchEvent(new MouseEvent("click", { bubbles: true, ...middle }));
  }

  // Flutter makes the tree only when asked, and must be asked again after every load.
  const asking = setInterval(() => {
    if (!document.querySelector("flt-semantics")) return askForTree();
    clearInterval(asking);
    const style = document.head.appendChild(document.createElement("style"));
    style.id = "untouchable";
    style.textContent = "flt-semantics-host, flt-semantics-host * { pointer-events: none !important }";
  }, 25);

  // For whoever knows how many messages the server has sent, and waits until all are drawn.
  let received = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", (event) => (received += event.isTrusted && typeof event.data !== "string"));
    }
  };

  async function drawn(sent = 0) {
    while (received < sent) await new Promise((resolve) => setTimeout(resolve));
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  }

  return { drawn, text, isUp, has, state, find, all: () => controls().map(place) };
})();
